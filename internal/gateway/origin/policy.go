package origin

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/rs/zerolog"
)

// Anybody can cause a rejection, so at most maxLogged different ones are logged in each period.
const (
	maxLogged = 10
	logPeriod = time.Minute
)

// A Policy admits a gateway's own pages, those of the cluster's other gateways, and those on an operator's list.
// Its zero value admits only the gateway's own pages.
type Policy struct {
	Allowed List
	// Gateways, if set, returns the public URLs of the cluster's gateways.
	Gateways func() []string
	Log      zerolog.Logger

	mu          sync.Mutex
	logged      []string
	loggedSince time.Time
}

// Allows reports whether the page that made a request may connect and read files, and logs a rejection.
// Programs send no Origin, and are allowed.
func (p *Policy) Allows(r *http.Request) bool {
	header := r.Header.Get("Origin")
	if header == "" || p.admits(r, header) {
		return true
	}
	if header == opaque {
		p.logRejection(header,
			"refused a sandboxed frame or a local file; to admit all such pages, add null to --allow-origin")
	} else {
		p.logRejection(header, "refused a page of another origin; to admit it, add it to --allow-origin, "+
			"or give it as --public-url if it is this node's proxy")
	}
	return false
}

// Trusts reports whether a page may be given a player's credentials, and logs a rejection. Only an origin that
// is named in full counts. A wildcard covers a portal's other games too, and any site can make a sandboxed frame.
func (p *Policy) Trusts(pageURL string) bool {
	page, ok := fromURL(pageURL)
	if !ok {
		return false
	}
	if slices.Contains(p.Allowed.patterns, page) || p.isGateway(page) {
		return true
	}
	p.logRejection(page.String(), "refused to sign in for a page of another origin; "+
		"name it in --public-url, or in --allow-origin without a wildcard")
	return false
}

// FrameAncestors returns the sources that may frame the stock client, or "" for all.
func (p *Policy) FrameAncestors() string { return p.Allowed.frameAncestors() }

// LogBlockedFrame logs a request for a frame that FrameAncestors will make the browser block.
func (p *Policy) LogBlockedFrame(r *http.Request) {
	if r.Header.Get("Sec-Fetch-Dest") != "iframe" {
		return
	}
	parent, ok := fromURL(r.Referer())
	if ok && !isOwn(r, parent) && !p.Allowed.allows(parent.String()) {
		p.logRejection(parent.String(),
			"a page of another origin may not frame the client; to let it, add it to --allow-origin")
	}
}

func (p *Policy) admits(r *http.Request, header string) bool {
	page, ok := parse(header)
	return p.Allowed.allows(header) || ok && (isOwn(r, page) || p.isGateway(page))
}

// isOwn reports whether a page was served from the same address that it sends this request to. It
// believes the headers of any sender, because the check only guards against pages, and a page
// cannot set them.
func isOwn(r *http.Request, page origin) bool {
	if r.Header.Get("Sec-Fetch-Site") == "same-origin" {
		return true
	}
	forwarded, _, _ := strings.Cut(r.Header.Get("X-Forwarded-Host"), ",")
	return slices.ContainsFunc([]string{r.Host, forwarded}, func(host string) bool {
		own, ok := parse(page.scheme + "://" + host)
		return ok && own == page
	})
}

func (p *Policy) isGateway(page origin) bool {
	return p.Gateways != nil && slices.ContainsFunc(p.Gateways(), func(url string) bool {
		gateway, ok := fromURL(url)
		return ok && gateway == page
	})
}

func (p *Policy) logRejection(from, message string) {
	// The sender chooses the text, so it is cut short, and all but printable ASCII is escaped.
	quoted := fmt.Sprintf("%+.100q", from)
	from = quoted[1 : len(quoted)-1]

	p.mu.Lock()
	defer p.mu.Unlock()
	if time.Since(p.loggedSince) >= logPeriod {
		p.logged = nil
		p.loggedSince = time.Now()
	}
	if len(p.logged) == maxLogged || slices.Contains(p.logged, from+message) {
		return
	}
	p.logged = append(p.logged, from+message)
	p.Log.Warn().Str("origin", from).Msg(message)
}
