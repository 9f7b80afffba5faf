import { button, expect, expectField, ingstr, join, status, strand, test } from "./support/fixtures.js";
import { WebDriver } from "./support/webdriver.js";

for (const engine of ["Firefox", "WebKit"]) {
  test(`a short game in ${engine}, from the code box to the result`, async ({ server, visitor }) => {
    const invite = await server.create({ ...ingstr("XHORSEY CAT"), first: 0 });
    const [ada, bo] = [await visitor(), new WebDriver()];
    await join(ada, invite, "Ada");
    try {
      await bo.start(engine, server.home);
      await bo.goto(server.url);
      await bo.type(".code-box input", invite.split("/").pop());
      await bo.click(".code-box button");
      await bo.type(".lone #name", "Bo");
      await bo.click(".lone .primary");
      await button(strand(ada, 1), "Claim").click();
      await expectField(ada, "XHORSEY");
      await button(ada, "End turn").click();
      await bo.find(".status.own");
      await bo.click(".cell[data-letter='1']");
      await bo.click(".cell[data-letter='5']");
      await expect.poll(() => bo.text(".remainder")).toBe("XY");
      await bo.click(".tray-claim");
      await expect.poll(() => bo.text(".result h1")).toBe("Bo wins");
      await expect(status(ada)).toHaveText("Bo wins");
    } finally {
      await bo.stop();
    }
  });
}
