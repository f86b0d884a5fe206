import { expect } from "@playwright/test";
import { test, THREE_LINES } from "../support/project";

test.use({ viewport: { width: 736, height: 560 } });

test("the picture of the guide's three lines", async ({ project, serve, page }) => {
  project.write({ "index.html": THREE_LINES });
  await page.goto((await serve(project.folder)).url);
  await expect(page.locator(".card.up")).toHaveCount(7);
  await page.locator("klondike-table").screenshot({ path: "../../docs/table.png" });
});
