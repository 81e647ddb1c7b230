# METADATA
# description: >-
#   An entry named `../../x`, or a link, writes outside the folder. Python's `tarfile` allows that by default before
#   3.14. Where a path is built by hand, any test of a path in the same file is taken for the check.
# custom:
#   severity: medium
#   cwe: 22
#   message: an archive is unpacked without checking where its entries go
#   help: pass `filter="data"` in Python; elsewhere, check that each resolved path stays inside the folder
#   language: [python, javascript, java, go]
#   skip: [test, vendored]
#   needs:
#     words: [tarfile, tar, archive, ZipEntry, JarEntry, TarArchiveEntry, ZipArchiveEntry]
#     calls: [tarfile.open.extractall, tarfile.open.extract, tarfile.TarFile.extractall, tarfile.TarFile.extract, tar.x,
#       tar.extract, path.join, java.io.File, java.io.FileOutputStream, java.nio.file.Paths.get, "*.resolve",
#       path/filepath.Join, archive/zip.OpenReader, archive/zip.NewReader, "*.startsWith", "*.startswith", "*.contains",
#       "*.includes", os.path.commonpath, "*.is_relative_to", strings.HasPrefix, strings.Contains,
#       path/filepath.IsLocal, path/filepath.Rel]
#     assignments: ["*.extraction_filter"]
#     imports: [adm-zip]
#   examples:
#     invalid:
#       - python: |
#           import tarfile
#           with tarfile.open(upload) as archive:
#               archive.extractall(folder)  # finding
#       - javascript: |
#           const path = require("path");
#           require("tar").x({ file, preservePaths: true }); // finding
#           for (const entry of new (require("adm-zip"))(file).getEntries())
#             save(path.join(folder, entry.entryName)); // finding
#         java: |
#           import java.io.File;
#           import java.util.zip.ZipEntry;
#           class Unzip { File place(File folder, ZipEntry e) { return new File(folder, e.getName()); } } // finding
#         go: |
#           package unzip
#           import ("archive/zip"; "path/filepath")
#           func unpack(name, folder string) {
#             archive, _ := zip.OpenReader(name)
#             for _, entry := range archive.File { save(filepath.Join(folder, entry.Name)) } // finding
#           }
#     valid:
#       - python: |
#           import tarfile
#           tarfile.open(upload).extractall(folder, filter="data")
#       - javascript: |
#           require("tar").x({ file });
#         java: |
#           import java.nio.file.Path;
#           import java.util.zip.ZipEntry;
#           class Unzip {
#             boolean fits(Path to, ZipEntry e) { return to.resolve(e.getName()).normalize().startsWith(to); }
#           }
#         go: |
#           package unzip
#           import ("archive/zip"; "path/filepath")
#           func unpack(name, folder string) {
#             archive, _ := zip.OpenReader(name)
#             for _, entry := range archive.File {
#               if filepath.IsLocal(entry.Name) { save(filepath.Join(folder, entry.Name)) }
#             }
#           }
package rules.file["unsafe-archive-extraction"]

import data.lib.facts
import data.lib.finding

report contains finding.at(call.span) if {
	not _checks_paths
	some call in input.calls
	regex.match(`^tarfile\..*\.extract(all)?$`, call.callee)
	not _is_filtered(call)
}

report contains finding.at(call.span) if {
	some name in ["tar.extract", "tar.x"]
	some call in facts.calls_to[name]
	some option in facts.values_at(call, "preservePaths")
	option.constants == [true]
}

report contains finding.at(call.span) if {
	not _checks_paths
	some name in _path_builders
	some call in facts.calls_to[name]
	some part in call.args
	_is_entry_name(call, part)
}

_path_builders := {
	"*.resolve", "java.io.File", "java.io.FileOutputStream",
	"java.nio.file.Paths.get", "path.join", "path/filepath.Join",
}

_path_tests := {
	"*.contains", "*.includes", "*.is_relative_to", "*.startsWith", "*.startswith", "os.path.commonpath",
	"path/filepath.IsLocal", "path/filepath.Rel", "strings.Contains", "strings.HasPrefix",
}

_checks_paths if {
	some name in _path_tests
	facts.calls_to[name]
}

_checks_paths if {
	some assignment in input.assignments
	"*.extraction_filter" in assignment.keys
}

_is_filtered(call) if {
	some address in ["filter", "members", "**"]
	some value in facts.values_at(call, address)
	not contains(value.text, "fully_trusted")
}

_is_entry_name(_, part) if regex.match(`(Zip|Jar|Archive|Next\w*)Entry\.getName$|^archive/.*\.Name$`, part.name)

# The elements of a list have no qualified name, so these are known by their spelling.
_is_entry_name(call, part) if {
	"Name" in part.spelling
	some name in ["archive/zip.NewReader", "archive/zip.OpenReader"]
	some opening in facts.calls_to[name]
	opening.function == call.function
}

_is_entry_name(_, part) if {
	"entryName" in part.spelling
	some library in input.imports
	library.module == "adm-zip"
}
