//go:build long

package browser_test

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func TestAPlayerBuysOpensAndSellsSupplies(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	w := openWindow(startBrowser(t), t, startServer(t, data).url)
	w.enterAsGuest("Zoë")
	const reason = `<img src=x onerror="alert(1)"> Sorry`
	runCommand(t, data, "admin", "account", "grant", w.playerID(), "200",
		"--currency=salvage", "--op=1", "--reason="+reason)
	await[bool](w, "the salvage in the wallet", `text("wallet") === "200 Salvage"`)

	w.press("[data-tab=shop]")
	w.screenshot("header")
	await[bool](w, "a crate to be too dear", `document.querySelector("[data-item=supply_crate] .buy").disabled`)
	w.execute(`const field = document.querySelector("[data-item=repair_kit] input");
		field.value = 3;
		field.dispatchEvent(new Event("input"))`)
	w.doubleClick("[data-item=repair_kit] .buy", `fogline.profile.careers.tanks.inventory?.repair_kit === 3`)
	w.press("[data-item=field_pack] .buy")
	await[bool](w, "the pack's contents", `text("question").includes("3 Repair kit, 1 Supply crate")`)
	w.press("#question button", "[data-item=supply_crate] summary")
	await[bool](w, "one price for each, and the odds",
		`text("wallet") === "50 Salvage" && text("page").includes("5%: 100 Salvage")`)
	w.screenshot("shop")

	w.do(chromedp.Reload())
	w.press("[data-tab=inventory]", "[data-item=repair_kit] .sell")
	await[bool](w, "a kit to be sold", `text("wallet") === "60 Salvage" && text("page").includes("5 of 10")`)
	w.screenshot("inventory")
	w.do(chromedp.EmulateViewport(390, 800))
	w.screenshot("narrow-inventory")
	w.press("[data-item=supply_crate] .consume")
	await[bool](w, "the loot, and no crate",
		`text("question").includes("You got") && !document.querySelector("[data-item=supply_crate]")`)
	w.screenshot("narrow-loot")

	w.press("#question button", "[data-tab=bank]")
	await[bool](w, "every line, with the reason as text", `args.every((line) => text("page").includes(line)) &&
		!hub.querySelector("img") && document.documentElement.scrollWidth <= innerWidth`,
		"Grant: "+reason, "−60 Salvage, +3 Repair kit", "Sold: Repair kit", "Used: Supply crate")
	w.screenshot("narrow-ledger")
}
