"""A deliberately vulnerable service, to show what a scan reports. Do not run it."""

import os

from flask import Flask, request

from store import find_notes

app = Flask(__name__)


@app.route("/search")
def search():
    return {"notes": find_notes(request.args["title"])}


@app.route("/export")
def export():
    os.system("tar czf notes.tgz " + request.args["folder"])
    return {"done": True}
