package ratelimit

import (
	"net/http"
	"testing"
)

func TestOnlyTrustedProxiesNameTheClient(t *testing.T) {
	proxies, err := ParseProxies([]string{"10.0.0.0/8", "::1"})
	if err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct {
		peer      string
		forwarded []string
		want      string
	}{
		{peer: "192.0.2.1:5", forwarded: []string{"127.0.0.1"}, want: "192.0.2.1"},
		{peer: "10.0.0.1:5", want: "10.0.0.1"},
		{peer: "10.0.0.1:5", forwarded: []string{"127.0.0.1, 192.0.2.1, 10.0.0.2"}, want: "192.0.2.1"},
		{peer: "[::1]:5", forwarded: []string{"127.0.0.1", "192.0.2.1:77"}, want: "192.0.2.1"},
		{peer: "[::ffff:10.0.0.1]:5", forwarded: []string{"2001:db8::1:2"}, want: "2001:db8::/64"},
		{peer: "10.0.0.1:5", forwarded: []string{"127.0.0.1, nonsense"}, want: "10.0.0.1"},
	} {
		request := &http.Request{RemoteAddr: test.peer, Header: http.Header{"X-Forwarded-For": test.forwarded}}
		if got := proxies.Address(request); got != test.want {
			t.Errorf("%+v: got %s", test, got)
		}
	}
	if _, err := ParseProxies([]string{"proxy.example"}); err == nil {
		t.Error("a host name passed for a network")
	}
}
