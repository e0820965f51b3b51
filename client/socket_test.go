package client

import (
	"slices"
	"testing"
)

func TestSocketURL(t *testing.T) {
	for address, want := range map[string]string{
		"127.0.0.1:8080":               "ws://127.0.0.1:8080/ws",
		"http://localhost:8080/":       "ws://localhost:8080/ws",
		"https://example.com":          "wss://example.com/ws",
		"wss://example.com/game/sock":  "wss://example.com/game/sock",
		"https://example.com/game/":    "wss://example.com/game/ws",
		"wss://example.com/game/":      "wss://example.com/game/",
		"https://example.com/game":     "wss://example.com/game/ws",
		"https://example.com/game/ws":  "wss://example.com/game/ws",
		"https://example.com/a/b.html": "wss://example.com/a/ws",
		"nats://127.0.0.1:4222":        "",
		"":                             "",
	} {
		if got, err := socketURL(address); got != want || (err != nil) != (want == "") {
			t.Errorf("%q: got %q, %v; want %q", address, got, err, want)
		}
	}
}

func TestAnEncryptedClientSkipsPlainGateways(t *testing.T) {
	r := gatewayList{
		original: "wss://proxy/ws",
		current:  "wss://a/ws",
		listed:   []string{"https://a", "http://b", "https://c"},
	}
	if got, want := r.markLost(), []string{"wss://c/ws", "wss://proxy/ws", "wss://a/ws"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
