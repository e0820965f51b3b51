//go:build long

package browser_test

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/fogline/fogline/internal/server/datadir"
	"github.com/fogline/fogline/internal/testutil"
)

// openClanPage waits for the list of clans, which moves the form below it.
func (w window) openClanPage() {
	w.t.Helper()
	w.press("[data-tab=clan]")
	await[bool](w, "the list of clans",
		`/no clans yet|Members/i.test(document.querySelector("#clans-found")?.innerText)`)
}

func TestAClanAndItsChatSpanTwoGateways(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	first := startServer(t, data)
	second := startServer(t, data, "--join="+testutil.Must(datadir.Address(data)))
	ada := openWindow(startBrowser(t, chromedp.WindowSize(1280, 800)), t, first.url)
	bo := openWindow(startBrowser(t), t, second.url)
	ada.enterAsGuest("Ada")
	bo.enterAsGuest("Bo")

	const name, tag, markup = "<i>Wolves</i>", "<b>", `<img src=x onerror="alert(1)">`
	ada.openClanPage()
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
	await[bool](ada, "Bo's request", `/Friend requests/i.test(text("people"))`)
	ada.press("#people .befriend")
	bo.find("#people .whisper")
	bo.do(chromedp.Navigate("about:blank"))
	await[bool](ada, "Bo to be offline", `people.querySelector("[data-state=offline]") !== null`)
	ada.press("#people .whisper")
	ada.fill("#whisper-line", "psst"+kb.Enter)
	await[bool](ada, "her whisper", `text("whisper-lines") === "To " + args[0] + " Bo psst"`, tag)
	bo.do(chromedp.Navigate(second.url))
	await[bool](bo, "an unread whisper only", `[...document.querySelectorAll("#chat .unread")]
		.map((badge) => badge.textContent).join() === ",,,1"`)
	// Each of these moves the chat's tabs when it arrives.
	bo.find("#chat [data-channel=clan]")
	bo.find("#clan-members")
	bo.find("#people .whisper")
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

func TestThreeFriendsRunAClanAndTalkInAPartyAndABattle(t *testing.T) {
	t.Parallel()
	url := startServer(t, t.TempDir()).url
	ada := openWindow(startBrowser(t, chromedp.WindowSize(1280, 800)), t, url)
	bo := openWindow(startBrowser(t, chromedp.WindowSize(1280, 800)), t, url)
	cy := openWindow(startBrowser(t), t, url)
	ada.enterAsGuest("Ada")
	bo.enterAsGuest("Bo the Extremely Longest")
	cy.enterAsGuest("[WLF] Cy")
	cy.do(chromedp.EmulateViewport(390, 800))
	row := func(w window) string { return `#people [data-player="` + w.playerID() + `"] ` }

	ada.press(row(cy) + ".party-invite")
	cy.press("#party-questions .party-accept", "#chat [data-channel=party]")
	cy.fill("#party-line", "found us a clan"+kb.Enter)
	ada.press("#chat [data-channel=party]")
	await[bool](ada, "the party's line", `text("party-lines") === "[WLF] Cy found us a clan"`)
	cy.press("#party .party-leave")

	ada.openClanPage()
	ada.fill("#create-clan [name=name]", "Iron Wolves")
	ada.fill("#create-clan [name=tag]", "WLF"+kb.Enter)
	ada.fill("#invite-to-clan input", "Bo the Extremely Longest"+kb.Enter)
	bo.press("[data-tab=clan]")
	await[bool](bo, "the invitation", `/Invitations/i.test(text("page"))`)
	bo.screenshot("invited")
	bo.press("#page .join")
	ada.press("#clan-members .promote")

	cy.openClanPage()
	cy.fill("#create-clan [name=name]", "Imitators")
	cy.fill("#create-clan [name=tag]", "W1F"+kb.Enter)
	await[bool](cy, "the refusal", `text("create-clan").includes("looks like it")`)
	cy.press("#clans-found .join")
	cy.find("#page .decline")
	cy.screenshot("applied")
	bo.find("#page .accept")
	bo.screenshot("officer")
	bo.press("#page .accept", "#chat [data-channel=clan]")
	bo.fill("#clan-line", "welcome"+kb.Enter)
	cy.do(chromedp.Reload())
	cy.find("#page .leave") // On a phone, the page moves the chat down when it has loaded.
	cy.press("#chat [data-channel=clan]")
	await[bool](cy, "the line, after a reload", `text("clan-lines").endsWith("welcome")`)
	cy.screenshot("member")

	ada.press("#page .leave", "#question .danger")
	await[bool](bo, "to lead", `document.querySelector("#page .disband") !== null`)

	bo.press("[data-tab=play]", "#play")
	await[bool](bo, "a battle", `fogline.battle !== undefined && hub.hidden`)
	cy.fill("#clan-line", "good luck"+kb.Enter)
	await[bool](bo, "the clan's line in battle", `/^Clan.*good luck$/is.test(text("battle-lines"))`)
	bo.screenshot("battle")
}
