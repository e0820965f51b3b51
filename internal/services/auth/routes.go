package auth

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/protocol"
)

// maxReturn keeps the state, which holds the page's URL, well within one message of a client.
const maxReturn = 512

// Routes serves protocol.SignInPath and the paths under it. trusts reports whether the page at a URL may sign in.
func (s *Service) Routes(trusts func(page string) bool, log zerolog.Logger) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET "+protocol.SignInPath, func(w http.ResponseWriter, _ *http.Request) {
		var offer protocol.Methods
		for _, platform := range s.platforms {
			offer.Methods = append(offer.Methods, platform.Method())
		}
		writeJSON(w, http.StatusOK, offer)
	})
	// A sync is safe to repeat, and proxies retry a failed PUT at the next gateway, but not a failed POST.
	mux.HandleFunc("PUT "+guestSyncPath, s.syncGuests)
	for _, platform := range s.platforms {
		if provider, ok := platform.(*openID); ok {
			mux.HandleFunc("GET "+provider.startPath(), func(w http.ResponseWriter, r *http.Request) {
				provider.start(w, r, trusts, log)
			})
			mux.HandleFunc("GET "+provider.callbackPath(), provider.callback)
		}
	}
	return mux
}

// start begins a browser's sign-in with the provider. The page to return to will get the player's
// code, so it must be a trusted one. The Host header proves nothing, and is not used.
func (o *openID) start(w http.ResponseWriter, r *http.Request, trusts func(page string) bool, log zerolog.Logger) {
	page, _, _ := strings.Cut(r.FormValue("return"), "#")
	if len(page) > maxReturn {
		writeJSON(w, http.StatusBadRequest,
			reject(protocol.ErrorBadRequest, "this page's address is too long to sign in from"))
		return
	}
	besideCallback := originOf(page) != "" && originOf(page) == originOf(o.RedirectURL)
	if !besideCallback && !trusts(page) {
		writeJSON(w, http.StatusBadRequest,
			reject(protocol.ErrorBadRequest, "sign-in is not set up for this address"))
		return
	}
	redirect, err := o.begin(r.Context(), page)
	if err != nil {
		log.Warn().Err(err).Msg("could not begin a sign-in")
		writeJSON(w, http.StatusServiceUnavailable,
			reject(protocol.ErrorUnavailable, "the sign-in provider does not answer; try again"))
		return
	}
	writeJSON(w, http.StatusOK, redirect)
}

// callback passes the provider's code on to the page, which alone has the PKCE verifier. It goes in
// the URL's fragment, which reaches no server's log.
func (o *openID) callback(w http.ResponseWriter, r *http.Request) {
	state, err := o.parseState(r.FormValue("state"))
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	outcome := url.Values{"code": {r.FormValue("code")}, "state": {r.FormValue("state")}}
	if r.FormValue("code") == "" {
		outcome = url.Values{"error": {fmt.Sprintf("%.60s", r.FormValue("error"))}}
	}
	w.Header().Set("Cache-Control", "no-store")
	http.Redirect(w, r, state.Return+"#"+outcome.Encode(), http.StatusSeeOther)
}

// originOf returns "" for anything but an http or https URL.
func originOf(text string) string {
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.User != nil {
		return ""
	}
	return u.Scheme + "://" + strings.ToLower(u.Host)
}

// writeJSON lets a page of any origin read the answer, since these requests carry no cookie or
// other authority.
func writeJSON(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Access-Control-Allow-Origin", "*")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // It fails only if the client has gone.
}
