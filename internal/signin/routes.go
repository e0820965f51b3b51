package signin

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/protocol"
)

// maxReturn keeps the state, which holds the page's URL, well within one message of a client.
const maxReturn = 512

// Routes serves protocol.SignInPath and the paths under it. sites returns the URLs of those whose pages may sign in.
func (s *Service) Routes(sites func() []string, log zerolog.Logger) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET "+protocol.SignInPath, func(w http.ResponseWriter, _ *http.Request) {
		var offer protocol.Methods
		for _, platform := range s.platforms {
			offer.Methods = append(offer.Methods, platform.Method())
		}
		answer(w, http.StatusOK, offer)
	})
	if s.openID.Issuer != "" {
		mux.HandleFunc("GET "+startPath, func(w http.ResponseWriter, r *http.Request) { s.openID.start(w, r, sites(), log) })
		mux.HandleFunc("GET "+CallbackPath, s.openID.callback)
	}
	return mux
}

// start trusts no Host header: whoever may name the page to return to gets the player's code.
func (o *openID) start(w http.ResponseWriter, r *http.Request, sites []string, log zerolog.Logger) {
	page, _, _ := strings.Cut(r.FormValue("return"), "#")
	origin := originOf(page)
	if origin == "" || len(page) > maxReturn || !slices.ContainsFunc(append(sites, o.RedirectURL), func(site string) bool { return originOf(site) == origin }) {
		answer(w, http.StatusBadRequest, refuse(protocol.ErrorBadRequest,
			"return must be a URL of up to %d bytes, on a site that --public-url or --allow-origin names", maxReturn))
		return
	}
	redirect, err := o.begin(r.Context(), page)
	if err != nil {
		log.Warn().Err(err).Msg("could not begin a sign-in")
		answer(w, http.StatusServiceUnavailable, refuse(protocol.ErrorUnavailable, "the sign-in provider does not answer; try again"))
		return
	}
	answer(w, http.StatusOK, redirect)
}

// callback passes the code on to the page, which alone has the verifier. In a fragment, it reaches no server's log.
func (o *openID) callback(w http.ResponseWriter, r *http.Request) {
	v, err := o.visitOf(r.FormValue("state"))
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	outcome := url.Values{"code": {r.FormValue("code")}, "state": {r.FormValue("state")}}
	if r.FormValue("code") == "" {
		outcome = url.Values{"error": {fmt.Sprintf("%.60s", r.FormValue("error"))}}
	}
	w.Header().Set("Cache-Control", "no-store")
	http.Redirect(w, r, v.Return+"#"+outcome.Encode(), http.StatusSeeOther)
}

// originOf returns "" for anything but an http or https URL.
func originOf(text string) string {
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.User != nil {
		return ""
	}
	return u.Scheme + "://" + strings.ToLower(u.Host)
}

// answer lets any page read, since no cookie or other authority comes with these requests.
func answer(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Access-Control-Allow-Origin", "*")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // It fails only if the client has gone.
}
