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
		if address, parseErr := netip.ParseAddr(text); parseErr == nil {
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

// ClientIP returns the address that a request came from. It follows X-Forwarded-For backwards for
// as long as the sender is a trusted proxy.
func (p Proxies) ClientIP(r *http.Request) netip.Addr {
	address := parseHop(r.RemoteAddr)
	hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
	for _, text := range slices.Backward(hops) {
		hop := parseHop(strings.TrimSpace(text))
		if !hop.IsValid() || !p.Contains(address) {
			break
		}
		address = hop
	}
	return address
}

// Address returns the key under which the limits count a request.
func (p Proxies) Address(r *http.Request) string { return AddressOf(p.ClientIP(r)) }

// AddressOf returns the key under which the limits count an IP address. A subscriber commonly has a
// whole IPv6 /64, so all of that counts as one address.
func AddressOf(address netip.Addr) string {
	if address.Is6() && !address.IsLoopback() {
		return netip.PrefixFrom(address, 64).Masked().String()
	}
	return address.String()
}

// WideNetwork widens an address to the most that one customer commonly has: an IPv6 /48, or one IPv4 address.
func WideNetwork(address string) string {
	network, err := netip.ParsePrefix(address)
	if err != nil {
		return address
	}
	return netip.PrefixFrom(network.Addr(), 48).Masked().String()
}

func parseHop(text string) netip.Addr {
	address, _ := netip.ParseAddr(text) // Callers check for the zero address.
	if withPort, err := netip.ParseAddrPort(text); err == nil {
		address = withPort.Addr()
	}
	return address.Unmap().WithZone("")
}

// IsLoopback reports whether an address belongs to this machine.
func IsLoopback(address string) bool { return parseHop(address).IsLoopback() }
