// Generates the API's types and limits from the backend. With --check, fails if the committed ones differ.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import openapiTS, { astToString } from "openapi-typescript";

const DESCRIBE = `
import json
from verdict_court.api.app import create_app
from verdict_court.record import limits
print(json.dumps([create_app().openapi(), {name: value for name, value in vars(limits).items() if name.isupper()}]))
`;
const HEADER = "// Generated from the backend by `npm run types`. Do not edit.\n\n";

const python = process.env.PYTHON ?? "../.venv/bin/python";
const [spec, limits] = JSON.parse(execFileSync(python, ["-c", DESCRIBE], { encoding: "utf8", maxBuffer: 2 ** 26 }));
const files = {
  "src/api/generated/schema.d.ts": astToString(await openapiTS(spec)),
  "src/api/generated/limits.ts": Object.entries(limits)
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`)
    .join(""),
};

for (const [path, text] of Object.entries(files)) {
  if (!process.argv.includes("--check")) {
    writeFileSync(path, HEADER + text);
  } else if (readFileSync(path, "utf8") !== HEADER + text) {
    console.error(`${path} has drifted from the backend. Run \`npm run types\` in frontend/.`);
    process.exitCode = 1;
  }
}
