# METADATA
# description: >-
#   The config's `layers` are listed from the top down, and none may import from one above it. An import of types
#   alone counts too. Files in no layer are free.
# custom:
#   gate: boundaries
#   severity: high
#   skip: [generated, vendored, test]
#   message: this import reaches up into a higher layer
#   help: move what both need into the lower layer, or pass it in from above
#   examples:
#     invalid:
#       - files:
#           gatewright.yaml: "layers: [app.web, app.domain]"
#           app/__init__.py: ""
#           app/web/__init__.py: ""
#           app/domain/__init__.py: ""
#           app/web/views.py: "def show(): pass"
#           app/domain/cart.py: |
#             from app.web.views import show  # finding
#             from ..web import views  # finding
#       - files:
#           gatewright.yaml: "layers: [web, domain]"
#           tsconfig.json: '{ "compilerOptions": { "paths": { "@/*": ["./*"] } } }'
#           web/view.ts: export const show = 1;
#           domain/cart.ts: 'import { show } from "@/web/view"; // finding'
#           web/View.java: package web; public class View {}
#           domain/Cart.java: "package domain;\nimport web.View; // finding\nclass Cart {}"
#           go.mod: module shop
#           web/view.go: package web
#           domain/cart.go: "package domain\nimport \"shop/web\" // finding"
#     valid:
#       - files:
#           gatewright.yaml: "layers: [web, domain]"
#           web/views.py: from domain import cart
#           domain/cart.py: import webbrowser, util
#           util.py: from web import views
#           web/view.ts: import "../domain/cart";
#           domain/cart.ts: import "./item";
#           domain/item.ts: export {};
package rules.repo["layer-breach"]

import data.lib.repo.quality

report contains quality.at(file, dependency.span, message) if {
	some file in quality.files
	some dependency in file.imports
	dependency.layer >= 0
	dependency.layer < file.layer
	layers := input.config.layers
	message := $"{layers[file.layer]} imports from {layers[dependency.layer]}, a layer above it"
}
