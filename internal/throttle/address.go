package throttle

import (
	"fmt"
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// Proxies are the networks whose X-Forwarded-For is believed.
type Proxies []netip.Prefix

// ParseProxies reads addresses and networks, such as 10.0.0.0/8.
func ParseProxies(texts []string) (proxies Proxies, err error) {
	for _, text := range texts {
		network, err := netip.ParsePrefix(text)
		if address, notOne := netip.ParseAddr(text); notOne == nil {
			network, err = address.Prefix(address.BitLen())
		}
		if err != nil {
			return nil, fmt.Errorf("%.60q is no address or network, such as 10.0.0.0/8", text)
		}
		proxies = append(proxies, network)
	}
	return proxies, nil
}

// Address returns whom a request counts against: the nearest sender that is no
// trusted proxy. One subscriber has a whole /64 of IPv6, so that counts as one.
func (p Proxies) Address(r *http.Request) string {
	address := parseHop(r.RemoteAddr)
	for _, text := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		hop := parseHop(strings.TrimSpace(text))
		if !hop.IsValid() || !slices.ContainsFunc(p, func(network netip.Prefix) bool { return network.Contains(address) }) {
			break
		}
		address = hop
	}
	if address.Is6() && !address.IsLoopback() {
		return netip.PrefixFrom(address, 64).Masked().String()
	}
	return address.String()
}

func parseHop(text string) netip.Addr {
	address, _ := netip.ParseAddr(text) // The caller checks what comes out.
	if withPort, err := netip.ParseAddrPort(text); err == nil {
		address = withPort.Addr()
	}
	return address.Unmap().WithZone("")
}

// Local reports whether an Address is this machine.
func Local(address string) bool { return parseHop(address).IsLoopback() }
