import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Locator, type Page } from "@playwright/test";
import type { Card, Pile, Profile } from "klondike-engine";
import { cardName } from "#table";

/** The game as a player meets it. */
export class App {
  readonly page: Page;
  readonly url: string;

  constructor(page: Page, url: string) {
    this.page = page;
    this.url = url;
  }

  async open(query = ""): Promise<void> {
    await this.page.goto(this.url + query);
    await this.pile("stock").waitFor();
  }

  /** Opens the page as a player who has been here before. */
  async resume(profile: Profile): Promise<void> {
    const stored = `{"version": 2, "data": ${profile.save()}}`;
    await this.page.addInitScript((text) => void (localStorage["klondike.profile"] ??= text), stored);
    await this.open();
  }

  async anotherTab(): Promise<App> {
    const other = new App(await this.page.context().newPage(), this.url);
    await other.open();
    return other;
  }

  card(card: Card): Locator {
    return this.page.locator(`.handle[aria-label^="${cardName(card)},"]`);
  }

  /** A pile's top card, or its empty place. */
  pile(pile: Pile): Locator {
    return this.page.locator(`.handle[data-pile="${pile}"]:last-child`);
  }

  /** What a screen reader finds on the table. */
  cards(): Promise<(string | null)[]> {
    return this.page.locator(".handle").evaluateAll((handles) => handles.map(({ ariaLabel }) => ariaLabel));
  }

  get notice(): Locator {
    return this.page.locator(".notice");
  }

  get dialog(): Locator {
    return this.page.getByRole("dialog");
  }

  figure(name: string, within: Locator = this.page.getByRole("banner")): Locator {
    return within.locator(`dt:text-is("${name}") + dd`);
  }

  /** Presses buttons in turn, in the open panel if there is one. */
  async press(...names: string[]): Promise<void> {
    for (const name of names) {
      const within = (await this.dialog.count()) > 0 ? this.dialog : this.page;
      await within.getByRole("button", { name, exact: true }).click();
    }
  }

  /** Waits as long as a person takes to see what has changed. */
  async pause(): Promise<void> {
    await this.page.waitForTimeout(500);
  }

  async draw(times = 1): Promise<void> {
    await this.pile("stock").click({ clickCount: times });
  }

  async set(setting: string, on: boolean): Promise<void> {
    await this.press("Menu", "Settings");
    await this.page.getByLabel(setting).setChecked(on);
    await this.press("Close");
  }

  async paste(text: string, then: "Play" | "Solve" = "Play"): Promise<void> {
    await this.press("Menu", "Paste a position");
    await this.page.getByRole("textbox").fill(text);
    await this.press(then);
  }

  async expectAccessible(): Promise<void> {
    const { violations } = await new AxeBuilder({ page: this.page }).setLegacyMode().analyze();
    expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual([]);
  }
}
