package auth

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"github.com/golang-jwt/jwt/v5"
	"golang.org/x/oauth2"

	"github.com/fogline/fogline/protocol"
)

const (
	providerTimeout = 8 * time.Second
	stateLife       = 10 * time.Minute
	// discoveryLife bounds how long a key that the provider has withdrawn is still trusted. A new key
	// is fetched as soon as a token names it.
	discoveryLife = time.Hour
	// keysUnreachable is how the library's error begins when the provider has failed, and the token
	// is not to blame. That error has no type to test for.
	keysUnreachable = "failed to verify signature: fetching keys"
)

// isOwnClient reports whether an audience of an ID token is one of this cluster's clients.
func (c OIDCConfig) isOwnClient(id string) bool {
	return id == c.ClientID || slices.Contains(c.Audiences, id)
}

// openID is the OpenID Connect platform. It identifies a player by an ID token, which the client
// brings, or which it gets in exchange for a browser's code.
type openID struct {
	OIDCConfig
	key Key
	// discovered is set at the provider's first use, so that a node starts while it is down.
	discovered atomic.Pointer[discovery]
	// learnedStyle is set once authStyle has had to ask the provider.
	learnedStyle atomic.Pointer[oauth2.AuthStyle]
}

// A discovery is what a provider has said of itself. It also caches the provider's keys.
type discovery struct {
	provider *oidc.Provider
	at       time.Time
}

// An oidcState describes one browser's sign-in. It travels, signed, as OAuth's state parameter, so
// no node has to remember it.
type oidcState struct {
	jwt.RegisteredClaims
	Return    string `json:"return"`
	Redirect  string `json:"redirect"`
	Challenge string `json:"challenge"`
	// Method is the provider's name. Without it, that is protocol.MethodOIDC.
	Method string `json:"method,omitempty"`
}

func (o *openID) Method() protocol.Method {
	return protocol.Method{Name: o.methodName(), Title: cmp.Or(o.Title, o.Name, "OpenID Connect"), Start: o.startPath()}
}

var providerClient = &http.Client{Timeout: providerTimeout}

func (o *openID) discover(ctx context.Context) (*oidc.Provider, error) {
	if known := o.discovered.Load(); known != nil && time.Since(known.at) < discoveryLife {
		return known.provider, nil
	}
	provider, err := oidc.NewProvider(oidc.ClientContext(ctx, providerClient), o.Issuer)
	if err != nil {
		return nil, fmt.Errorf("discover the provider at %s: %w", o.Issuer, err)
	}
	o.discovered.Store(&discovery{provider: provider, at: time.Now()})
	return provider, nil
}

func (o *openID) client(provider *oidc.Provider, claims *oidcState) *oauth2.Config {
	scopes := []string{"profile"}
	if o.Scopes != nil {
		scopes = slices.DeleteFunc(slices.Clone(o.Scopes), func(scope string) bool { return scope == oidc.ScopeOpenID })
	}
	return &oauth2.Config{
		ClientID:     o.ClientID,
		ClientSecret: o.ClientSecret,
		Endpoint:     provider.Endpoint(),
		RedirectURL:  claims.Redirect,
		Scopes:       append([]string{oidc.ScopeOpenID}, scopes...),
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
	claims.Method = o.Name
	claims.Audience = []string{audienceOIDCState}
	claims.ExpiresAt = jwt.NewNumericDate(time.Now().Add(stateLife))
	// The nonce ties the ID token to the verifier, even if the provider ignores PKCE.
	address := o.client(provider, claims).AuthCodeURL(
		o.key.sign(claims), oauth2.S256ChallengeOption(verifier), oidc.Nonce(claims.Challenge))
	return protocol.Redirect{URL: address, Verifier: verifier}, nil
}

func (o *openID) parseState(state string) (*oidcState, error) {
	claims := &oidcState{}
	err := o.key.parse(state, audienceOIDCState, claims)
	if err != nil || cmp.Or(claims.Method, protocol.MethodOIDC) != o.methodName() {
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
