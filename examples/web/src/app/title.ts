import type { Store } from "../game/store";
import { foundAs } from "../storage/settings";
import { dealKindText, dealText, rulesTitle } from "../words/format";

/** The deal in play, its rules and, if the player asked for a kind of deal, that kind. */
export function gameTitle(store: Store): string[] {
  const { deal, rules, day } = store.state.value;
  const kind = day ? "daily" : deal && foundAs(store.settings.value, deal, rules);
  return [dealText(deal), rulesTitle(rules), ...(kind ? [dealKindText(kind)] : [])];
}
