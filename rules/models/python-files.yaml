models:
  - name: python-files
    language: python
    aliases:
      pathlib.PosixPath: pathlib.Path
      pathlib.WindowsPath: pathlib.Path
      pathlib.PurePath: pathlib.Path
      pathlib.PurePosixPath: pathlib.Path
      pathlib.Path.parent: pathlib.Path
      anyio.Path: pathlib.Path
      aiofiles.os: os
      tarfile.TarFile: tarfile.open
    returns:
      pathlib.Path:
        - pathlib.Path.cwd
        - pathlib.Path.home
        - pathlib.Path.absolute
        - pathlib.Path.expanduser
        - pathlib.Path.with_name
        - pathlib.Path.with_suffix
        - "*.joinpath"
    propagators:
      - call: ["*.joinpath", "*.with_name", "*.with_suffix"]
      # An uploaded archive names its own members.
      - { call: [zipfile.ZipFile, tarfile.open, gzip.open, bz2.open, lzma.open], from: [0, file, fileobj] }
    sinks:
      - kind: path
        call:
          - open
          - io.open
          - io.FileIO
          - codecs.open
          - aiofiles.open
          - anyio.open_file
          - fileinput.input
          - linecache.getline
          - glob.glob
          - glob.iglob
          - shutil.rmtree
          - shutil.chown
          - sqlite3.connect
        argument: [0, file, filename, path]
      - kind: path
        call: [os.open, os.remove, os.unlink, os.rmdir, os.removedirs, os.mkdir, os.makedirs, os.truncate, os.chdir]
        argument: [0, path, name]
      - { kind: path, call: [os.listdir, os.scandir, os.walk, os.chmod, os.chown, os.readlink], argument: [0, path] }
      # These tell a caller which files exist.
      - { kind: path, call: [os.stat, os.path.exists, os.path.isfile, os.path.isdir, os.path.getsize] }
      - kind: path
        call: [os.rename, os.renames, os.replace, os.link, os.symlink, shutil.move]
        argument: [0, 1, src, dst]
      - kind: path
        call: [shutil.copy, shutil.copy2, shutil.copyfile, shutil.copytree, shutil.unpack_archive]
        argument: [0, 1, src, dst, extract_dir]
      - { kind: path, call: shutil.make_archive, argument: [0, 2, base_name, root_dir] }
      # These take an open file as well, so only a path that was put together counts.
      - kind: path
        call: &readers
          - zipfile.ZipFile
          - tarfile.open
          - gzip.open
          - bz2.open
          - lzma.open
          - pandas.read_csv
          - pandas.read_excel
          - PIL.Image.open
          - xml.etree.ElementTree.parse
        value: { kind: built }
      - { kind: path, call: *readers, value: { name: [os.path.*, pathlib.Path*] } }
      - { kind: path, call: ["*.extractall", zipfile.ZipFile.write, tarfile.open.add], argument: [0, path] }
      # Unlike zipfile, tarfile follows `..` in the names of members unless it is given a filter.
      - kind: path
        call: [tarfile.open.extractall, tarfile.open.extract]
        argument: receiver
        unless: [{ keyword: { filter: { not_pattern: fully_trusted } } }, { keyword: { members: { not_pattern: ^$ } } }]
      - { kind: path, call: ["*.open_sftp.get", "*.open_sftp.put", "*.open_sftp.open"], argument: [0, 1] }
      - kind: path
        call:
          - "*.read_text"
          - "*.read_bytes"
          - "*.write_text"
          - "*.write_bytes"
          - "*.unlink"
          - "*.rmdir"
          - "*.mkdir"
          - "*.iterdir"
          - "*.rglob"
          - "*.is_file"
          - "*.is_dir"
          - "*.resolve.open"
          - "*.resolve.exists"
          - "*.resolve.glob"
          - pathlib.Path.open
          - pathlib.Path.exists
          - pathlib.Path.glob
          - pathlib.Path.stat
          - pathlib.Path.touch
          - pathlib.Path.chmod
        argument: receiver
      - { kind: path, call: [pathlib.Path.rename, "*.symlink_to", "*.hardlink_to"], argument: [receiver, 0] }
    sanitizers:
      - call:
          - os.path.basename
          - posixpath.basename
          - ntpath.basename
          - pathlib.Path.name
          - pathlib.Path.stem
          - pathlib.Path.suffix
          - "*.resolve.name"
          - pathvalidate.sanitize_filename
        for: path
      # An extension holds no separator.
      - { call: os.path.splitext.1, for: path }
    guards:
      # A prefix proves something only once `..` has been resolved.
      - call:
          - "*.realpath.startswith"
          - "*.abspath.startswith"
          - "*.normpath.startswith"
          - "*.resolve.startswith"
          - "*.resolve.as_posix.startswith"
          - "*.resolve.is_relative_to"
          - "*.resolve.parents.__contains__"
        subject: receiver
        operand: { argument: 0 }
        for: path
      - { call: "*.resolve.relative_to", subject: receiver, safe_when: returns, for: path }
      - { call: [os.path.commonpath, os.path.commonprefix], subject: 0, safe_when: returns, for: path }
    deciding_parts:
      - { name: ["*.resolve.parent", "*.resolve.parents"], for: path }
    examples:
      - |
        import os, shutil, tarfile, zipfile
        from pathlib import Path
        from flask import request

        ROOT = Path("/srv/files")

        def unchecked():
            name = request.args["name"]
            shutil.copy("report.pdf", os.path.join("/srv", name))  # finding: path-traversal
            (ROOT / name).read_text()  # finding: path-traversal
            ROOT.joinpath(name).resolve().open()  # finding: path-traversal
            (ROOT / "notes.txt").write_text(name)
            open(os.path.join("/srv", os.path.basename(name)))
            open("/srv/" + name.split("/")[-1])
            open(ROOT / Path(name).name)
            zipfile.ZipFile(request.files["zip"]).extractall("/srv")
            tarfile.open(fileobj=request.files["tar"]).extractall("/srv")  # finding: path-traversal
            tarfile.open(fileobj=request.files["tar"]).extractall("/srv", filter="data")

        def checked():
            joined = os.path.join("/srv", request.args["name"])
            if joined.startswith("/srv/"):
                open(joined)  # finding: path-traversal
            if os.path.realpath(joined).startswith("/srv/"):
                open(joined)
            path = (ROOT / request.args["other"]).resolve()
            if path.is_relative_to(ROOT):
                path.read_text()
            if ROOT in path.parents:
                path.read_text()
            if str(path).startswith(str(ROOT)):
                path.read_text()
