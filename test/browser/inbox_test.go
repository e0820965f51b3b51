//go:build long

package browser_test

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func TestNoticesAreCountedShownAsTextAndDeleted(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	ann := openWindow(startBrowser(t), t, startServer(t, data).url)
	ann.enterAsGuest("Ann")
	id := ann.playerID()
	const title = `<img src=x onerror="alert(1)">`
	runCommand(t, data, "admin", "inbox", "send", id, title, "--op=1")
	await[bool](ann, "the notice to be announced", `text("announcements").includes(args[0])`, title)
	runCommand(t, data, "admin", "inbox", "send", id, "Sorry for the outage", "We were down.\nHere is a gift.",
		"--op=2", "--currency=balance=250", "--item=repair_kit=2")
	const twoAreUnread = `!unread.hidden && text("unread") === "2 new" && !!pages.firstChild`
	await[bool](ann, "the count", twoAreUnread)
	ann.do(chromedp.Reload())
	await[bool](ann, "the count to be back", twoAreUnread)

	ann.press("#unread")
	await[bool](ann, "both notices, as text", `unread.hidden && text("page").includes(args[0]) &&
		text("page").includes("+2 Repair kit") && !page.querySelector("img")`, title)
	ann.screenshot("inbox")
	ann.press(".letter button")
	await[bool](ann, "one notice to be left", `page.querySelectorAll(".letter").length === 1`)
	ann.press(".letter button")
	await[bool](ann, "an empty inbox", `text("page").includes("Your inbox is empty")`)
}
