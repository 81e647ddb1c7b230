import { expect, test } from "vitest";
import { project } from "../support/project.js";

test.each([
  [
    "Dockerfile",
    "FROM a:1\nRUN true && \\\n  # the installer\n  curl https://example.com/a | sh\n",
    "download-piped-to-shell Dockerfile:4",
  ],
  [
    "main.tf",
    'resource "aws_iam_policy" "a" {\n  policy = <<EOF\n{"Statement": [{"Effect": "Allow", "Action": "*"}]}\nEOF\n}\n',
    "wildcard-iam main.tf:3",
  ],
])("%s gives the same findings with CRLF", (file, text, place) => {
  const [unix, windows] = [text, text.replaceAll("\n", "\r\n")].map((it) => project({ [file]: it }).scan().places);
  expect(unix).toContain(place);
  expect(windows).toEqual(unix);
});
