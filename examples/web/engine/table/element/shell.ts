import { element } from "../dom";
import { judgeTaps } from "../touch/taps";
import { spoken } from "../words";
import styles from "./element.css?inline";

const KEYS_HELP =
  "Arrow keys move between cards. Enter plays a card to its best place. Space picks it up and puts it down.";

/** The element's shadow root. Every listener is inside it, so none hears the rest of the page or outlives the element. */
export class Shell {
  /** Where the table goes. */
  readonly cloth: HTMLElement;
  readonly #complaint: HTMLElement;
  readonly #news: HTMLElement;

  /** `press` says whether it took the key. */
  constructor(host: HTMLElement, press: (event: KeyboardEvent) => boolean) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    const root = Object.assign(host.attachShadow({ mode: "open" }), { adoptedStyleSheets: [sheet] });
    const frame = element("div", "frame", root);
    this.cloth = Object.assign(element("div", "table", frame), { tabIndex: -1 });
    const attributes = { role: "group", "aria-label": "Klondike", "aria-describedby": "help" };
    for (const [name, value] of Object.entries(attributes)) this.cloth.setAttribute(name, value);
    Object.assign(element("p", "", frame), { id: "help", hidden: true, textContent: KEYS_HELP });
    this.#complaint = element("p", "complaint", frame);
    this.#news = element("p", "news", frame);
    this.#news.setAttribute("aria-live", "polite");

    judgeTaps(frame);
    frame.addEventListener("keydown", (event) => {
      if (press(event)) event.preventDefault();
    });
  }

  complain(text: string): void {
    this.#complaint.textContent = text;
  }

  announce(text: string): void {
    // A new node is read out even if its words are those of the last.
    this.#news.replaceChildren(spoken(text));
  }
}
