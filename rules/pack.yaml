name: gatewright
version: 0.1.0
extends: none
include: [../rego]
