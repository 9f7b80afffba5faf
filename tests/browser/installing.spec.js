import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { button, expect, host, join, status, strand, test } from "./support/fixtures.js";
import { Program, ROOT } from "./support/processes.js";

const output = (command, ...args) => execFileSync(command, args, { encoding: "utf8" }).trim();

function unpack(folder) {
  const version = output(joinPath(ROOT, "target/release/ingstr"), "--version").replace(" ", "-");
  const archive = joinPath(ROOT, `dist/${version}-${output("rustc", "--print", "host-tuple")}.tar.gz`);
  mkdirSync(folder, { recursive: true });
  output("tar", "--extract", "--strip-components=1", "--file", archive, "--directory", folder);
  return (path) => joinPath(folder, path);
}

test("the release archive serves a game, with its own definitions, wherever it is unpacked", async ({ visitor }) => {
  const home = test.info().outputPath("a home");
  const unpacked = unpack(joinPath(home, "ingstr"));
  symlinkSync(unpacked("bin/ingstr"), joinPath(home, "link"));
  const server = new Program(joinPath(home, "link"), ["serve", "--listen", "0"], { cwd: "/", env: { HOME: home } });
  try {
    const [, url] = await server.waitFor(/ready at (\S+)\n/);
    await server.waitFor(/WordNet.*a home\/ingstr\/share\/ingstr\/wordnet/);
    const [ada, bo] = [await visitor(), await visitor()];
    await join(bo, await host(ada, url, "Ada", "GEESE XY"), "Bo");
    await button(strand(ada, 0), "Claim").click();
    await expect(status(bo)).toHaveText("Ada wins");
    await button(bo, "GEESE").first().click();
    await expect(bo.getByRole("dialog")).toContainText(/goose noun.*Princeton/);
  } finally {
    await server.stop();
  }
});

test("the release archive has its licences, its completions and its unit", () => {
  const unpacked = unpack(test.info().outputPath("ingstr"));
  for (const [path, words] of [
    ["share/doc/ingstr/LICENSE-MIT", /Permission is hereby granted/],
    ["share/doc/ingstr/LICENSE-APACHE", /Version 2.0/],
    ["share/doc/ingstr/WORDNET-LICENSE", /Princeton University/],
    ["share/doc/ingstr/server/data/SCOWL-COPYRIGHT", /Kevin Atkinson/],
    ["share/doc/ingstr/THIRD-PARTY-LICENSES", /== tokio v\S+ MIT\s+MIT License.*== yew v/s],
    ["share/zsh/site-functions/_ingstr", /#compdef ingstr/],
    ["share/fish/vendor_completions.d/ingstr.fish", /complete -c ingstr/],
    ["lib/systemd/system/ingstr.service", /ExecStart=\S+\/bin\/ingstr serve/],
  ]) {
    expect(words.test(readFileSync(unpacked(path), "utf8")), path).toBe(true);
  }
  const typed = "COMP_WORDS=(ingstr serve --publ); COMP_CWORD=2; _ingstr ingstr --publ serve; echo $COMPREPLY";
  const script = unpacked("share/bash-completion/completions/ingstr");
  expect(output("bash", "-c", `source "$0"; ${typed}`, script)).toBe("--public-url");
});

test("without the wasm tools, the page's build fails with the commands that get them", () => {
  const folder = test.info().outputPath("bin");
  mkdirSync(folder, { recursive: true });
  // A compiler with no wasm32 library, in front of whichever the developer has.
  writeFileSync(joinPath(folder, "rustc"), "#!/bin/sh\necho /nowhere\n", { mode: 0o755 });
  const env = { ...process.env, PATH: `${folder}:${process.env.PATH}`, XDG_CACHE_HOME: folder };
  const build = spawnSync(joinPath(ROOT, "scripts/lib/build-page"), [folder, folder], { env, encoding: "utf8" });
  expect(build.status).toBe(1);
  expect(build.stderr).toContain("rustup target add wasm32-unknown-unknown");
  expect(build.stderr).toContain("scripts/get-wasm-tools");
});
