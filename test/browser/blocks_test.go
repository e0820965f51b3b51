//go:build long

package browser_test

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/server/datadir"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

func TestThreeFriendsShutOutAPest(t *testing.T) {
	t.Parallel()
	browser := startBrowser(t, chromedp.WindowSize(1280, 800))
	data := t.TempDir()
	first := startServer(t, data)
	second := startServer(t, data, "--join="+testutil.Must(datadir.Address(data)))
	ada := openWindow(browser, t, first.url)
	bo := openWindow(browser, t, first.url)
	cy := openWindow(browser, t, second.url)
	pest := openWindow(browser, t, second.url)
	// Windows share their cookies and storage, so one that loaded later would sign in as Ada.
	for _, w := range []window{bo, cy, pest} {
		w.find("#name")
	}
	const pestName = "<b>Pest</b>"
	ada.enterAsGuest("Ada")
	bo.enterAsGuest("Bo")
	cy.enterAsGuest("Cy")
	pest.enterAsGuest(pestName)
	rowOf := func(w window) string { return `#people [data-player="` + w.playerID() + `"]` }
	for _, friend := range []window{bo, cy} {
		ada.press(rowOf(friend) + " .befriend")
		await[bool](friend, "Ada's request", `people.querySelector(".unfriend") !== null`)
		friend.press(rowOf(ada) + " .befriend")
		ada.find(rowOf(friend) + " .whisper")
	}

	// Ada blocks from a line of chat, and Bo from the list of people.
	pest.press(rowOf(ada) + " .befriend")
	pest.fill("#lobby-line", "first"+kb.Enter)
	ada.find(rowOf(pest) + " .unfriend")
	ada.press("#lobby-lines .player-button")
	await[bool](ada, "the name as text", `question.querySelector("h3").innerText === args[0]`, pestName)
	ada.screenshot("menu")
	ada.press("#question .block")
	await[bool](ada, "the pest to be gone", `!question.open && !(text("chat") + text("people")).includes("Pest")`)
	bo.press(rowOf(pest)+" .player-button", "#question .block")
	await[bool](bo, "the line to be gone", `text("lobby-lines") === ""`)

	// Cy only stops taking strangers' invitations.
	cy.press("[data-tab=account]")
	cy.find("#page [name=invite]")
	cy.execute(`Object.assign(page.querySelector("[name=invite]"), {value: "friends_and_clan"})
		.dispatchEvent(new Event("change"))`)
	cy.press("[data-tab=play]", "[data-tab=account]")
	await[bool](cy, "the setting to be saved", `page.querySelector("[name=invite]")?.value === "friends_and_clan"`)
	pest.press(rowOf(cy) + " .invite")
	await[bool](pest, "a refusal", `text("announcements").includes("takes no invitations")`)

	pest.fill("#lobby-line", "second"+kb.Enter)
	await[bool](pest, "its own lines, and only Cy online", `text("lobby-lines").endsWith("second") &&
		[...people.querySelectorAll(".name")].map((name) => name.innerText).join() === "Cy"`)
	await[bool](cy, "the pest's line", `text("lobby-lines").endsWith("second")`)
	cy.fill("#lobby-line", "quiet now?"+kb.Enter)
	for _, friend := range []window{ada, bo} {
		await[bool](friend, "Cy's line alone", `text("lobby-lines") === "Cy quiet now?"`)
	}

	ada.do(chromedp.Reload())
	ada.press("[data-tab=account]")
	await[bool](ada, "the stored list", `document.querySelector("#blocked .name")?.innerText === args[0]`, pestName)
	ada.find(rowOf(cy))
	ada.find("#blocked .unblock")
	ada.screenshot("privacy")
	ada.do(chromedp.EmulateViewport(390, 1500))
	await[bool](ada, "the page to fit a phone", `innerWidth === 390 && page.scrollWidth <= page.clientWidth`)
	ada.screenshot("privacy-narrow")
	ada.press("#blocked .player-button")
	ada.screenshot("menu-narrow")
	ada.press("#question .actions button", "#blocked .unblock")
	await[bool](ada, "an empty list", `text("blocked") === "You block nobody."`)
}

func TestANameInABattlesChatOpensItsMenu(t *testing.T) {
	t.Parallel()
	url := startServer(t, t.TempDir()).url
	ada := openWindow(startBrowser(t), t, url)
	ada.enterAsGuest("Ada")
	ada.press("#play")
	awaitOwnUnit(ada)
	ada.tap("Enter")
	ada.expectDraft("All", "")
	ada.execute(`fogline.request("set_privacy", {whisper: "everybody"}).then(() => { window.isOpen = true })`)
	id := await[string](ada, "to take whispers", `window.isOpen && fogline.profile.id`)

	pest := testutil.Must(client.Dial(ada.ctx, url, client.Options{Name: "Pest"}))
	defer pest.Close()
	testutil.Must(client.Do(ada.ctx, pest, protocol.Say{Channel: "whisper", Player: id, Text: "boo"}))
	ada.press("#battle-lines .player-button")
	ada.find("#question .block")
	ada.screenshot("battle")
	ada.press("#question .block")
	await[bool](ada, "the line to be gone", `text("battle-lines") === "" && !question.open`)
}
