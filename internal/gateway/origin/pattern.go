// Package origin decides which web origins may use a gateway: connect to it, load its files and
// frame its pages. Start at Policy, which applies the List that an operator gives with
// --allow-origin.
package origin

import (
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const (
	wildcard = "*"
	// opaque is what a browser sends for a page with no origin of its own, such as a sandboxed frame.
	opaque = "null"
	// localFiles is what some web views send for a page that was loaded from a file.
	localFiles = "file://"
)

var (
	// syntax captures the scheme, the host and the port.
	syntax = regexp.MustCompile(
		`^([a-z][a-z0-9+.-]*)://(\*|(?:\*\.)?[a-z0-9._-]+|\[[0-9a-f:.]+\])(?::(\*|\d+))?$`)
	defaultPorts = map[string]string{"http": "80", "https": "443"}
)

// An origin is in the form that browsers send: lower case, and without the scheme's default port.
// In a pattern, the port, the host or the host's first label may be a wildcard.
type origin struct{ scheme, host, port string }

func parse(text string) (origin, bool) {
	parts := syntax.FindStringSubmatch(strings.ToLower(text))
	if parts == nil {
		return origin{}, false
	}
	o := origin{scheme: parts[1], host: parts[2], port: parts[3]}
	if o.port != "" && o.port != wildcard {
		port, err := strconv.ParseUint(o.port, 10, 16)
		if err != nil {
			return origin{}, false
		}
		o.port = strconv.FormatUint(port, 10)
	}
	if o.port == defaultPorts[o.scheme] {
		o.port = ""
	}
	return o, true
}

// fromURL returns the origin of a page or a gateway.
func fromURL(text string) (origin, bool) {
	u, err := url.Parse(text)
	if err != nil || u.User != nil || strings.Contains(u.Host, wildcard) {
		return origin{}, false
	}
	return parse(u.Scheme + "://" + u.Host)
}

func (o origin) String() string {
	return strings.TrimSuffix(o.scheme+"://"+o.host+":"+o.port, ":")
}

func (o origin) matches(page origin) bool {
	suffix, isWild := strings.CutPrefix(o.host, wildcard)
	sameHost := o.host == page.host || isWild && strings.HasSuffix(page.host, suffix)
	return o.scheme == page.scheme && sameHost && (o.port == page.port || o.port == wildcard)
}

// A List is the origins that an operator allows. Its zero value allows none.
type List struct {
	patterns []origin
	// keywords are the entries that have no host: *, null and file://.
	keywords []string
}

// ParseList reads the values of --allow-origin. It rejects any that no browser's Origin could match.
func ParseList(texts []string) (List, error) {
	var list List
	for _, text := range texts {
		text = strings.TrimSpace(text)
		if text == wildcard || text == opaque || text == localFiles {
			list.keywords = append(list.keywords, text)
			continue
		}
		pattern, ok := parse(strings.TrimSuffix(text, "/"))
		if !ok || pattern.scheme == "ws" || pattern.scheme == "wss" || pattern.scheme == "file" {
			return List{}, fmt.Errorf("%.80q %s", text, explain(text))
		}
		list.patterns = append(list.patterns, pattern)
	}
	return list, nil
}

func explain(text string) string {
	switch {
	case strings.ContainsFunc(text, func(r rune) bool { return r > '~' }):
		return "is not ASCII; write the host in its xn-- form, as browsers send it"
	case strings.HasPrefix(text, "ws://") || strings.HasPrefix(text, "wss://"):
		return "is a socket's address; name the origin of the page, such as https://play.example.com"
	}
	return "is not *, null, or an origin with no path, such as https://play.example.com, " +
		"https://*.example.com, http://localhost:* or capacitor://localhost"
}

func (l List) allows(header string) bool {
	if slices.Contains(l.keywords, wildcard) || slices.Contains(l.keywords, header) {
		return true
	}
	page, ok := parse(header)
	return ok && slices.ContainsFunc(l.patterns, func(pattern origin) bool { return pattern.matches(page) })
}

// frameAncestors returns the sources for the Content-Security-Policy directive frame-ancestors, or
// "" to allow any page.
func (l List) frameAncestors() string {
	// A * in the directive would not match the custom schemes of apps, so the directive is left out.
	if slices.Contains(l.keywords, wildcard) {
		return ""
	}
	sources := []string{"'self'"}
	if slices.Contains(l.keywords, localFiles) {
		sources = append(sources, "file:")
	}
	for _, pattern := range l.patterns {
		sources = append(sources, pattern.String())
	}
	return strings.Join(sources, " ")
}
