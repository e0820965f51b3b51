//go:build long

package browser_test

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/fogline/fogline/internal/server/datadir"
	"github.com/fogline/fogline/internal/testutil"
)

func TestAClanAndItsChatSpanTwoGateways(t *testing.T) {
	t.Parallel()
	browser := startBrowser(t, chromedp.WindowSize(1280, 800))
	data := t.TempDir()
	first := startServer(t, data)
	second := startServer(t, data, "--join="+testutil.Must(datadir.Address(data)))
	ada := openWindow(browser, t, first.url)
	bo := openWindow(browser, t, second.url)
	bo.find("#name") // Gateways on one host share cookies, so a later window would sign in as Ada.
	ada.enterAsGuest("Ada")
	bo.enterAsGuest("Bo")

	const name, tag, markup = "<i>Wolves</i>", "<b>", `<img src=x onerror="alert(1)">`
	ada.press("[data-tab=clan]")
	ada.fill("#create-clan [name=name]", name)
	ada.fill("#create-clan [name=tag]", tag+kb.Enter)
	ada.fill("#set-clan-message input", markup+kb.Enter)
	ada.press("#chat [data-channel=clan]")
	ada.fill("#clan-line", "before"+kb.Enter)
	await[bool](ada, "her tag, and her line", `text("player").includes(args[0]) &&
		text("clan-lines").endsWith("before")`, tag)

	bo.press("[data-tab=clan]")
	bo.fill("#find-clan input", "<i>wol"+kb.Enter)
	await[bool](bo, "the clan, named as text", `text("clans-found").includes(args[0])`, name)
	bo.screenshot("search")
	bo.press("#clans-found .join")
	ada.press("#page .accept")
	await[bool](bo, "to be a member, with a line unread", `
		document.querySelector("#clan-message")?.innerText === args[0] &&
		document.querySelector("[data-channel=clan] .unread").innerText === "1" &&
		!hub.querySelector("i, img")`, markup)
	bo.press("#chat [data-channel=clan]")
	await[bool](bo, "the clan's history", `text("clan-lines") === args[0] + " Ada before"`, tag)

	// A whisper waits for a player who is away, and is still unread when they return.
	bo.press("#people .befriend")
	ada.press("#people .befriend")
	bo.do(chromedp.Navigate("about:blank"))
	await[bool](ada, "Bo to be offline", `people.querySelector("[data-state=offline]") !== null`)
	ada.press("#people .whisper")
	ada.fill("#whisper-line", "psst"+kb.Enter)
	await[bool](ada, "her whisper", `text("whisper-lines") === "To " + args[0] + " Bo psst"`, tag)
	bo.do(chromedp.Navigate(second.url))
	await[bool](bo, "an unread whisper only", `[...document.querySelectorAll("#chat .unread")]
		.map((badge) => badge.textContent).join() === ",,,1"`)
	bo.press("#chat [data-channel=whisper]")
	bo.fill("#whisper-line", "yes?"+kb.Enter)
	await[bool](ada, "the answer, from a friend who is back", `text("whisper-lines").endsWith("Bo yes?") &&
		people.querySelector("[data-state=free]") !== null`)
	ada.screenshot("clan")
	ada.do(chromedp.EmulateViewport(390, 1700))
	await[bool](ada, "the page to fit a phone", `innerWidth === 390 && page.scrollWidth <= page.clientWidth`)
	ada.screenshot("clan-narrow")

	ada.press("#clan-members .remove", "#question .danger")
	await[bool](bo, "to lose the tag and the clan's chat", `!text("player").includes(args[0]) &&
		document.querySelector("[data-channel=clan]").hidden && !chat.textContent.includes("before")`, tag)
}
