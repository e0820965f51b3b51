package auth

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/fogline/fogline/protocol"
)

// Safari erases what scripts have stored after a week without a visit, but spares cookies that a server has set.
// So each guest's refresh token has a copy in a cookie of its own. Only this route reads them: no socket or other
// request is ever authorised by a cookie.
const (
	guestSyncPath     = protocol.SignInPath + "/guests/sync"
	guestCookiePrefix = "guest-"
	// guestCookieLife is the longest that browsers allow. It starts again whenever the guest plays.
	guestCookieLife = 400 * 24 * time.Hour
	// maxGuestCookies keeps a request's Cookie header within the 8 KiB that nginx takes by default.
	maxGuestCookies = 16
	// maxCookieChanges keeps a response's headers within nginx's 4 KiB. The next sync makes the other changes.
	maxCookieChanges = 6
	maxSyncBytes     = 64 << 10
	syncTimeout      = 3 * time.Second
)

// A guestSync tells the server which guests a page has, and which its user has given up.
type guestSync struct {
	RefreshTokens []string `json:"refresh_tokens"`
	Forgotten     []string `json:"forgotten"`
	// Secure and Framed describe the page, which a server behind a proxy cannot see for itself.
	Secure bool `json:"secure"`
	Framed bool `json:"framed"`
}

type savedGuest struct {
	ID           string `json:"id"`
	Name         string `json:"name"`
	RefreshToken string `json:"refresh_token"`
	issued       time.Time
}

// syncGuests brings a browser's cookies up to date, and answers with the guests of this cluster that it holds.
func (s *Service) syncGuests(w http.ResponseWriter, r *http.Request) {
	if !isFromOwnPage(r) {
		http.Error(w, "this path takes only application/json, from a page of the same origin", http.StatusForbidden)
		return
	}
	var sync guestSync
	if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxSyncBytes)).Decode(&sync); err != nil {
		http.Error(w, "the body is malformed: "+err.Error(), http.StatusBadRequest)
		return
	}
	ctx, cancel := context.WithTimeout(r.Context(), syncTimeout)
	defer cancel()

	stored := guestCookies(r)
	wanted := map[string]string{}
	offered := []savedGuest{}
	for _, guest := range s.newestGuests(stored, sync) {
		switch s.checkGuest(ctx, &guest) {
		case guestAdmitted:
			offered = append(offered, guest)
			wanted[guest.ID] = guest.RefreshToken
		case guestUnknown:
			wanted[guest.ID] = guest.RefreshToken
		case guestGone:
		}
	}
	sync.changeCookies(w, stored, wanted)

	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	_ = json.NewEncoder(w).Encode(map[string]any{"guests": offered}) // It fails only if the client has gone.
}

// isFromOwnPage keeps other sites from reading, planting or removing a guest. Browsers send Sec-Fetch-Site only to
// secure origins. Elsewhere the method and type make them ask first, and no answer of ours allows credentials.
func isFromOwnPage(r *http.Request) bool {
	site := r.Header.Get("Sec-Fetch-Site")
	return (site == "" || site == "same-origin") && r.Header.Get("Content-Type") == "application/json"
}

// guestCookies returns the refresh tokens in a request's cookies, by player.
func guestCookies(r *http.Request) map[string]string {
	tokens := map[string]string{}
	for _, cookie := range r.Cookies() {
		id, ok := strings.CutPrefix(cookie.Name, guestCookiePrefix)
		if ok && parseGuestUnverified(cookie.Value).ID == id {
			tokens[id] = cookie.Value
		}
	}
	return tokens
}

// parseGuestUnverified reads a token of any cluster, and checks no signature. The ID is empty
// unless the token is a guest's.
func parseGuestUnverified(token string) savedGuest {
	var claims playerClaims
	_, _, err := jwt.NewParser().ParseUnverified(token, &claims)
	if err != nil || claims.IssuedAt == nil || claims.ExpiresAt != nil {
		return savedGuest{}
	}
	return savedGuest{ID: claims.Subject, Name: claims.Name, RefreshToken: token, issued: claims.IssuedAt.Time}
}

// newestGuests merges the cookies with the page's own tokens, and returns those that played last, newest first.
func (s *Service) newestGuests(stored map[string]string, sync guestSync) []savedGuest {
	guests := map[string]savedGuest{}
	for id, token := range stored {
		guests[id] = parseGuestUnverified(token)
	}
	for _, token := range sync.RefreshTokens {
		guest := parseGuestUnverified(token)
		isNewer := !guest.issued.Before(guests[guest.ID].issued)
		if guest.ID != "" && isNewer && s.key.parse(token, audienceRefresh, &playerClaims{}) == nil {
			guests[guest.ID] = guest
		}
	}
	for _, id := range sync.Forgotten {
		delete(guests, id)
	}
	newest := slices.SortedFunc(maps.Values(guests), func(a, b savedGuest) int {
		return cmp.Or(b.issued.Compare(a.issued), cmp.Compare(a.ID, b.ID))
	})
	return newest[:min(len(newest), maxGuestCookies)]
}

type guestState int

const (
	guestAdmitted guestState = iota
	// guestUnknown means that the token is another cluster's, or that storage does not answer. It
	// may well be good, so it is kept.
	guestUnknown
	// guestGone was deleted, was revoked, or has registered and must not get back in without the password.
	guestGone
)

// checkGuest also gives the guest the account's current name.
func (s *Service) checkGuest(ctx context.Context, guest *savedGuest) guestState {
	var claims playerClaims
	if s.key.parse(guest.RefreshToken, audienceRefresh, &claims) != nil {
		return guestUnknown
	}
	account, err := s.accounts.Store.Accounts.Ledger(guest.ID).Account(ctx)
	if err != nil {
		return guestUnknown
	}
	if account.Deleted || !account.Guest() || claims.Generation < account.Generation {
		return guestGone
	}
	guest.Name = cmp.Or(account.Name, guest.Name)
	return guestAdmitted
}

// changeCookies makes removals first, because a player who signs out relies on them.
func (sync guestSync) changeCookies(w http.ResponseWriter, stored, wanted map[string]string) {
	var changes []*http.Cookie
	for id := range stored {
		if wanted[id] == "" {
			changes = append(changes, sync.cookie(id, "", -1))
		}
	}
	for id, token := range wanted {
		if stored[id] != token {
			changes = append(changes, sync.cookie(id, token, int(guestCookieLife/time.Second)))
		}
	}
	for _, cookie := range changes[:min(len(changes), maxCookieChanges)] {
		http.SetCookie(w, cookie)
	}
}

// cookie names no Path, so the browser sends it only to this route's folder, under whatever prefix a proxy adds.
func (sync guestSync) cookie(id, token string, maxAge int) *http.Cookie {
	cookie := &http.Cookie{
		Name: guestCookiePrefix + id, Value: token, MaxAge: maxAge,
		HttpOnly: true, Secure: sync.Secure, SameSite: http.SameSiteStrictMode,
	}
	if sync.Secure && sync.Framed {
		// Inside another site, browsers take only a cookie that is kept apart for that site.
		cookie.SameSite = http.SameSiteNoneMode
		cookie.Partitioned = true
	}
	return cookie
}
