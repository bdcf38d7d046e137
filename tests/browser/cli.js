import { execFileSync } from "node:child_process";

/** What the command line prints for a scenario's text. */
export function cli(command, text, ...options) {
  const binary = process.env.KEYTRACE_CLI;
  if (!binary) throw new Error("Set KEYTRACE_CLI to the keytrace binary, or use ./dev browser.");
  const settings = { input: text, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 };
  return execFileSync(binary, [command, "-", ...options], settings).trim();
}

/** A link that names a host other than the one under test. */
export const linkTo = (text) => cli("link", text, "--base", "https://example.invalid/keytrace/");

/** The same link, at the address under test. */
export const here = (link) => `./${link.slice(link.indexOf("#"))}`;
