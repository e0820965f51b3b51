package auth

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"github.com/golang-jwt/jwt/v5"
	"golang.org/x/oauth2"

	"github.com/fogline/fogline/internal/gateway/ratelimit"
	"github.com/fogline/fogline/protocol"
)

// OIDCConfig names an OpenID Connect provider, and this cluster as its client.
type OIDCConfig struct {
	Issuer, Title          string
	ClientID, ClientSecret string
	// Audiences are the ids of other clients, such as native ones, whose ID tokens count too.
	Audiences []string
	// RedirectURL is where the provider sends browsers: CallbackPath on any gateway.
	RedirectURL string
}

// The gateway's paths for a browser's way to the provider and back.
const (
	startPath    = protocol.SignInPath + "/oidc/start"
	CallbackPath = protocol.SignInPath + "/oidc/callback"
)

const (
	providerTimeout = 8 * time.Second
	stateLife       = 10 * time.Minute
	// keysUnreachable is how the library's error begins when the provider has failed, and the token
	// is not to blame. That error has no type to test for.
	keysUnreachable = "failed to verify signature: fetching keys"
)

func (c OIDCConfig) validate() error {
	issuer, err := url.Parse(c.Issuer)
	switch {
	case c.Issuer == "" && c.ClientID+c.ClientSecret+c.RedirectURL == "" && len(c.Audiences) == 0:
		return nil
	case c.Issuer == "" || c.ClientID == "":
		return errors.New("OpenID Connect needs both --oidc-issuer and --oidc-client-id")
	case err != nil || issuer.Host == "" || !isSecure(issuer):
		return errors.New("--oidc-issuer must be an https URL, or an http one on this machine")
	case c.RedirectURL != "" && (originOf(c.RedirectURL) == "" || !strings.HasSuffix(c.RedirectURL, CallbackPath)):
		return fmt.Errorf("--oidc-redirect-url must be a gateway's URL that ends in %s", CallbackPath)
	}
	return nil
}

// isSecure reports whether a URL is https, or else http on this machine.
func isSecure(u *url.URL) bool {
	isLocal := u.Hostname() == "localhost" || ratelimit.IsLoopback(u.Hostname())
	return u.Scheme == "https" || u.Scheme == "http" && isLocal
}

// isOwnClient reports whether an audience of an ID token is one of this cluster's clients.
func (c OIDCConfig) isOwnClient(id string) bool {
	return id == c.ClientID || slices.Contains(c.Audiences, id)
}

// openID is the OpenID Connect platform. It identifies a player by an ID token, which the client
// brings, or which it gets in exchange for a browser's code.
type openID struct {
	OIDCConfig
	key Key
	// provider is discovered at its first use, so that a node starts while it is down.
	provider atomic.Pointer[oidc.Provider]
	// learnedStyle is set once authStyle has had to ask the provider.
	learnedStyle atomic.Pointer[oauth2.AuthStyle]
}

// An oidcState describes one browser's sign-in. It travels, signed, as OAuth's state parameter, so
// no node has to remember it.
type oidcState struct {
	jwt.RegisteredClaims
	Return    string `json:"return"`
	Redirect  string `json:"redirect"`
	Challenge string `json:"challenge"`
}

func (o *openID) Method() protocol.Method {
	return protocol.Method{Name: protocol.MethodOIDC, Title: cmp.Or(o.Title, "OpenID Connect"), Start: startPath}
}

var providerClient = &http.Client{Timeout: providerTimeout}

func (o *openID) discover(ctx context.Context) (*oidc.Provider, error) {
	if o.provider.Load() == nil {
		provider, err := oidc.NewProvider(oidc.ClientContext(ctx, providerClient), o.Issuer)
		if err != nil {
			return nil, fmt.Errorf("discover the provider at --oidc-issuer: %w", err)
		}
		o.provider.CompareAndSwap(nil, provider)
	}
	return o.provider.Load(), nil
}

func (o *openID) client(provider *oidc.Provider, claims *oidcState) *oauth2.Config {
	return &oauth2.Config{
		ClientID:     o.ClientID,
		ClientSecret: o.ClientSecret,
		Endpoint:     provider.Endpoint(),
		RedirectURL:  claims.Redirect,
		Scopes:       []string{oidc.ScopeOpenID, "profile"},
	}
}

// begin returns the redirect that sends a browser to the provider, and afterwards back to page.
func (o *openID) begin(ctx context.Context, page string) (protocol.Redirect, error) {
	provider, err := o.discover(ctx)
	if err != nil {
		return protocol.Redirect{}, err
	}
	verifier := oauth2.GenerateVerifier()
	claims := &oidcState{Return: page, Redirect: o.RedirectURL, Challenge: oauth2.S256ChallengeFromVerifier(verifier)}
	claims.Audience = []string{audienceOIDCState}
	claims.ExpiresAt = jwt.NewNumericDate(time.Now().Add(stateLife))
	// The nonce ties the ID token to the verifier, even if the provider ignores PKCE.
	address := o.client(provider, claims).AuthCodeURL(
		o.key.sign(claims), oauth2.S256ChallengeOption(verifier), oidc.Nonce(claims.Challenge))
	return protocol.Redirect{URL: address, Verifier: verifier}, nil
}

func (o *openID) parseState(state string) (*oidcState, error) {
	claims := &oidcState{}
	if o.key.parse(state, audienceOIDCState, claims) != nil {
		return nil, reject(protocol.ErrorBadLogin, "this sign-in took too long, or did not begin here; begin again")
	}
	return claims, nil
}

func (o *openID) Identify(ctx context.Context, login protocol.Login) (Identity, error) {
	provider, err := o.discover(ctx)
	if err != nil {
		return Identity{}, err
	}
	text := login.Token
	nonce := ""
	if login.Code != "" {
		text, nonce, err = o.exchange(ctx, provider, login)
		if err != nil {
			return Identity{}, err
		}
	}
	token, err := provider.Verifier(&oidc.Config{SkipClientIDCheck: true}).Verify(ctx, text)
	switch {
	case err != nil && strings.HasPrefix(err.Error(), keysUnreachable):
		return Identity{}, err
	case err != nil:
		return Identity{}, rejectLogin("the ID token is refused: %.200v", err)
	case !slices.ContainsFunc(token.Audience, o.isOwnClient):
		return Identity{}, rejectLogin("the ID token is refused: its audience is another client")
	case nonce != "" && token.Nonce != nonce:
		return Identity{}, rejectLogin("the ID token is refused: its nonce is that of another sign-in")
	case token.Subject == "":
		return Identity{}, rejectLogin("the ID token is refused: it has no subject")
	}
	// A real name or a mail address is not for other players to see.
	var profile struct {
		Nickname string `json:"nickname"`
		Username string `json:"preferred_username"`
	}
	_ = token.Claims(&profile) // Both are optional.
	name := cmp.Or(profile.Nickname, profile.Username)
	if strings.Contains(name, "@") {
		name = ""
	}
	// Another provider may give the same subject to another person.
	return Identity{Subject: o.Issuer + " " + token.Subject, Name: name}, nil
}

func (o *openID) exchange(
	ctx context.Context, provider *oidc.Provider, login protocol.Login,
) (idToken, nonce string, err error) {
	claims, err := o.parseState(login.State)
	if err != nil {
		return "", "", err
	}
	if oauth2.S256ChallengeFromVerifier(login.Verifier) != claims.Challenge {
		return "", "", reject(protocol.ErrorBadLogin, "this sign-in began in another window; begin again")
	}
	ctx = oidc.ClientContext(ctx, providerClient)
	client := o.client(provider, claims)
	client.Endpoint.AuthStyle, err = o.authStyle(ctx, provider, *client)
	if err != nil {
		return "", "", err
	}
	tokens, err := client.Exchange(ctx, login.Code, oauth2.VerifierOption(login.Verifier))
	if rejection, ok := errors.AsType[*oauth2.RetrieveError](err); ok && rejection.ErrorCode == "invalid_grant" {
		return "", "", rejectLogin("the provider refuses the code: %.200v", rejection)
	}
	if err != nil {
		return "", "", fmt.Errorf("exchange a code: %w", err)
	}
	idToken, _ = tokens.Extra("id_token").(string)
	return idToken, claims.Challenge, nil
}
