import { once } from "node:events";
import { createServer } from "node:http";
import { button, expect, expectField, ingstr, strand, test } from "./support/fixtures.js";

test("a word is played through Oxford, an outage costs nothing, and a definition is read", async ({ server, duel }) => {
  let isDown = true;
  const senses = [{ definitions: ["a large waterbird with a long neck"] }];
  const results = [
    { word: "goose", lexicalEntries: [{ lexicalCategory: { id: "noun", text: "Noun" }, entries: [{ senses }] }] },
  ];
  const imitation = createServer((request, response) => {
    const isKnown = request.url === "/api/v2/words/en-gb?q=geese" && request.headers.app_key === "key";
    response.writeHead(isDown ? 503 : isKnown ? 200 : 404, { connection: "close" }).end(JSON.stringify({ results }));
  });
  await once(imitation.listen(0, "127.0.0.1").unref(), "listening");
  const flags = ["--dictionary", "oxford", "--oxford-url", `http://127.0.0.1:${imitation.address().port}/api/v2`];
  const credentials = { OXFORD_APP_ID: "id", OXFORD_APP_KEY: "key" };
  await server.start(flags, credentials);

  const { ada, bo } = await duel(ingstr("GEESE CAT XYZ"));
  await bo.getByText("Rules in force").click();
  await expect(bo.getByText("Referee: Oxford Dictionaries")).toBeVisible();
  await button(strand(ada, 0), "Claim").click();
  await expect(ada.getByText("The dictionary is not answering")).toBeVisible();
  await expect(ada.locator(".status")).toContainText("3 moves left");
  isDown = false;
  await button(strand(ada, 0), "Claim").click();
  await button(bo, "GEESE").click();
  await expect(bo.getByRole("dialog")).toContainText(/goose noun.*a large waterbird.*Oxford University Press/);
  await button(bo, "Close").click();

  isDown = true;
  await server.start([...flags, "--oxford-fallback"], credentials);
  await button(strand(ada, 0), "Claim").click();
  await expectField(bo, "XYZ");
  await expect(bo.locator(".notices")).toHaveText("Oxford did not answer, so the built-in list judged this word.");
});
