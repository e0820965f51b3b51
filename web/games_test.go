package web_test

import (
	"bytes"
	"io/fs"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp"

	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/sim"
)

// stranger is a game that the client has never heard of.
func stranger() sim.Game {
	game, files := tanks.Game(), fstest.MapFS{}
	err := fs.WalkDir(game.Files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(game.Files, path)
		files[path] = &fstest.MapFile{Data: bytes.Replace(text, []byte("game: tanks\ntitle: Tanks"), []byte("game: stranger\ntitle: Stranger"), 1)}
		return err
	})
	if err != nil {
		panic(err)
	}
	game.Name, game.Files = "stranger", files
	return game
}

func TestAPlayerChoosesAGameAndIsInvitedToAnother(t *testing.T) {
	chromium := findChromium(t)
	t.Setenv(withGames, "tanks,stranger")
	url := startServer(t, t.TempDir()).url
	browser := startBrowser(t, chromium)
	const chosen = `!hub.hidden && games.querySelector("[aria-pressed=true]")?.dataset.game === args[0] && location.search === "?game=" + args[0]`

	ada := openWindow(browser, t, url+"/?game=gone")
	ada.enterAsGuest("Ada")
	await[bool](ada, "the first game in place of an unknown one", chosen, "tanks")
	ada.press("[data-game=stranger]")
	await[bool](ada, "the choice", chosen, "stranger")
	ada.do(chromedp.Navigate(url))
	await[bool](ada, "the device to remember", chosen, "stranger")

	bo := openWindow(browser, t, url+"/?game=tanks")
	bo.enterAsGuest("Bo")
	await[bool](bo, "the address to decide", chosen, "tanks")
	ada.press("#people .invite")
	await[bool](bo, "an invitation that names its game", `/stranger · ranked duel/i.test(text("standing"))`)
	bo.press("#standing .accept")
	await[bool](bo, "the other game's battle", `battle?.scene.game === "stranger"`)
	bo.do(chromedp.Reload())
	bo.press("#surrender", "#question .danger", "#change")
	await[bool](bo, "the hub to follow the battle", chosen, "stranger")
}
