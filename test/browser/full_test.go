package browser_test

import (
	"testing"

	"github.com/fogline/fogline/client"
)

func TestAFullServerTellsThePlayerSo(t *testing.T) {
	chromium := findChromium(t)
	url := startServer(t, t.TempDir(), "--max-players=1").url
	first, err := client.Dial(t.Context(), url, client.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer first.Close()
	w := openWindow(startBrowser(t, chromium), t, url)
	w.fill("#name", "Zoë")
	w.press("#guest button")
	await[bool](w, "the reason", `document.body.innerText.includes("The server is full")`)
}
