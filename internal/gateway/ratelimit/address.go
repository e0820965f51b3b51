package ratelimit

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

// Contains reports whether an address is a proxy's.
func (p Proxies) Contains(address netip.Addr) bool {
	return slices.ContainsFunc(p, func(network netip.Prefix) bool { return network.Contains(address) })
}

// ClientIP returns the nearest sender of a request that is no trusted proxy, or else the furthest.
func (p Proxies) ClientIP(r *http.Request) netip.Addr {
	address := parseHop(r.RemoteAddr)
	for _, text := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		hop := parseHop(strings.TrimSpace(text))
		if !hop.IsValid() || !p.Contains(address) {
			break
		}
		address = hop
	}
	return address
}

// Address returns whom a request counts against.
func (p Proxies) Address(r *http.Request) string { return AddressOf(p.ClientIP(r)) }

// AddressOf names whoever has an address. Of IPv6 they have a whole /64, so that counts as one.
func AddressOf(address netip.Addr) string {
	if address.Is6() && !address.IsLoopback() {
		return netip.PrefixFrom(address, 64).Masked().String()
	}
	return address.String()
}

// WideNetwork widens an Address to the most that one customer commonly has: an IPv6 /48, or one IPv4 address.
func WideNetwork(address string) string {
	network, err := netip.ParsePrefix(address)
	if err != nil {
		return address
	}
	return netip.PrefixFrom(network.Addr(), 48).Masked().String()
}

func parseHop(text string) netip.Addr {
	address, _ := netip.ParseAddr(text) // The caller checks what comes out.
	if withPort, err := netip.ParseAddrPort(text); err == nil {
		address = withPort.Addr()
	}
	return address.Unmap().WithZone("")
}

// IsLoopback reports whether an Address is this machine.
func IsLoopback(address string) bool { return parseHop(address).IsLoopback() }
