// The Inbox page, and the button in the hub's header that counts unread notices.

import type { Client, Inbox, Notice } from "../../../sdk/index.ts";
import { byId, element, setText } from "../../ui/dom.ts";
import { formatDateTime } from "../../ui/format.ts";
import { asyncButton } from "../../ui/forms.ts";
import { changesList, goodsTitles } from "../../ui/goods.ts";
import { showError, showNotice } from "../../ui/notices.ts";
import type { Page, PageContext } from "../page.ts";
import { asyncContent, heading } from "../widgets.ts";

export const inbox: Page = {
  name: "inbox",
  title: "Inbox",
  open(context) {
    const list = new NoticeList(context);
    const refresh = () => list.refresh().catch(showError);
    context.client.on("notice", refresh, context.signal);
    context.client.on("reconnected", refresh, context.signal);
    const load = async () => {
      await list.refresh();
      return [list.element];
    };
    return [heading("Inbox", "Gifts are already in your account."), asyncContent(load)];
  },
};

/** Keeps the header's count of unread notices up to date, and announces each notice that arrives. */
export function mountUnreadButton(client: Client, openInbox: () => void): void {
  // If this fails, the count stays as it was until the next notice or reconnection.
  const count = () => client.request("inbox").then(showUnread, () => {});
  showUnread({ notices: [], unread: 0 });
  byId("unread").onclick = openInbox;
  client.on("welcome", count);
  client.on("reconnected", count);
  client.on("notice", ({ title }) => {
    showNotice(`New in your inbox: ${title}`);
    count();
  });
}

function showUnread({ unread }: Inbox): void {
  setText(byId("unread"), `${unread} new`);
  byId("unread").hidden = unread === 0;
}

class NoticeList {
  readonly element = element("div", "stack");
  /** The notices that were unread when they were first shown. They stay marked until the page is left. */
  readonly #fresh = new Set<number>();

  constructor(private readonly context: PageContext) {}

  /** Shows the notices, and then marks them as read. */
  async refresh(): Promise<void> {
    const { client, signal } = this.context;
    const current = await client.request("inbox");
    const ids = current.notices.filter(({ read }) => !read).map(({ id }) => id);
    for (const id of ids) {
      this.#fresh.add(id);
    }
    this.#render(current);
    if (ids.length > 0 && !signal.aborted) {
      showUnread(await client.request("read_notices", { ids }));
    }
  }

  #render({ notices }: Inbox): void {
    const cards = notices.map((notice) => this.#card(notice));
    this.element.replaceChildren(...(cards.length > 0 ? cards : [element("p", "faint", "Your inbox is empty.")]));
  }

  #card(notice: Notice): HTMLElement {
    const { client, game, economy } = this.context;
    const remove = async () => this.#render(await client.request("delete_notices", { ids: [notice.id] }));
    const header = element(
      "header",
      "",
      element("b", "", element("bdi", "", notice.title)),
      this.#fresh.has(notice.id) ? element("span", "tag", "New") : "",
      element("span", "faint", formatDateTime(notice.time)),
      asyncButton("small", remove, "Delete"),
    );
    const text = notice.text ? Object.assign(element("p", "", notice.text), { dir: "auto" }) : "";
    const titles = !notice.game || notice.game === game.name ? goodsTitles(economy) : undefined;
    const gifts = changesList({ ...notice.currencies, ...notice.items }, titles);
    return element("article", "panel letter", header, text, gifts.length > 0 ? element("b", "", ...gifts) : "");
  }
}
