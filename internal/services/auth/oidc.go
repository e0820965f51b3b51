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
	visitTimeout    = 10 * time.Minute
	// keysUnreachable starts the library's error, which has no type, when the provider is at fault and not the token.
	keysUnreachable = "failed to verify signature: fetching keys"
)

func (c OIDCConfig) validate() error {
	issuer, err := url.Parse(c.Issuer)
	switch {
	case c.Issuer == "" && c.ClientID+c.ClientSecret+c.RedirectURL == "" && len(c.Audiences) == 0:
		return nil
	case c.Issuer == "" || c.ClientID == "":
		return errors.New("OpenID Connect needs both --oidc-issuer and --oidc-client-id")
	case err != nil || issuer.Host == "" ||
		issuer.Scheme != "https" && (issuer.Scheme != "http" || issuer.Hostname() != "localhost" && !ratelimit.IsLoopback(issuer.Hostname())):
		return errors.New("--oidc-issuer must be an https URL, or an http one on this machine")
	case c.RedirectURL != "" && (originOf(c.RedirectURL) == "" || !strings.HasSuffix(c.RedirectURL, CallbackPath)):
		return fmt.Errorf("--oidc-redirect-url must be a gateway's URL that ends in %s", CallbackPath)
	}
	return nil
}

// openID knows a player by an ID token, which the client brings or a browser's code is exchanged for.
type openID struct {
	OIDCConfig
	key Key
	// provider is discovered at its first use, so that a node starts while it is down.
	provider atomic.Pointer[oidc.Provider]
	// learnedStyle is set once authStyle has had to ask the provider.
	learnedStyle atomic.Pointer[oauth2.AuthStyle]
}

// A visit is a browser's trip to the provider. It travels, signed, as the state, so no node remembers it.
type visit struct {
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

func (o *openID) client(provider *oidc.Provider, v *visit) *oauth2.Config {
	return &oauth2.Config{
		ClientID: o.ClientID, ClientSecret: o.ClientSecret, Endpoint: provider.Endpoint(), RedirectURL: v.Redirect,
		Scopes: []string{oidc.ScopeOpenID, "profile"},
	}
}

// begin plans a visit that ends at a page.
func (o *openID) begin(ctx context.Context, page string) (protocol.Redirect, error) {
	provider, err := o.discover(ctx)
	if err != nil {
		return protocol.Redirect{}, err
	}
	verifier := oauth2.GenerateVerifier()
	v := &visit{Return: page, Redirect: o.RedirectURL, Challenge: oauth2.S256ChallengeFromVerifier(verifier)}
	v.Audience, v.ExpiresAt = []string{forReturn}, jwt.NewNumericDate(time.Now().Add(visitTimeout))
	// The nonce ties the ID token to the verifier, even if the provider ignores PKCE.
	address := o.client(provider, v).AuthCodeURL(o.key.sign(v), oauth2.S256ChallengeOption(verifier), oidc.Nonce(v.Challenge))
	return protocol.Redirect{URL: address, Verifier: verifier}, nil
}

func (o *openID) visitOf(state string) (*visit, error) {
	v := &visit{}
	if o.key.parse(state, forReturn, v) != nil {
		return nil, refuse(protocol.ErrorBadLogin, "this sign-in took too long, or did not begin here; begin again")
	}
	return v, nil
}

func (o *openID) Identify(ctx context.Context, login protocol.Login) (Identity, error) {
	provider, err := o.discover(ctx)
	if err != nil {
		return Identity{}, err
	}
	text, nonce := login.Token, ""
	if login.Code != "" {
		if text, nonce, err = o.exchange(ctx, provider, login); err != nil {
			return Identity{}, err
		}
	}
	token, err := provider.Verifier(&oidc.Config{SkipClientIDCheck: true}).Verify(ctx, text)
	switch {
	case err != nil && strings.HasPrefix(err.Error(), keysUnreachable):
		return Identity{}, err
	case err != nil:
		return Identity{}, refuseLogin("the ID token is refused: %.200v", err)
	case !slices.ContainsFunc(token.Audience, func(id string) bool { return id == o.ClientID || slices.Contains(o.Audiences, id) }):
		return Identity{}, refuseLogin("the ID token is refused: its audience is another client")
	case nonce != "" && token.Nonce != nonce:
		return Identity{}, refuseLogin("the ID token is refused: its nonce is that of another sign-in")
	case token.Subject == "":
		return Identity{}, refuseLogin("the ID token is refused: it has no subject")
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

func (o *openID) exchange(ctx context.Context, provider *oidc.Provider, login protocol.Login) (idToken, nonce string, err error) {
	v, err := o.visitOf(login.State)
	if err != nil {
		return "", "", err
	}
	if oauth2.S256ChallengeFromVerifier(login.Verifier) != v.Challenge {
		return "", "", refuse(protocol.ErrorBadLogin, "this sign-in began in another window; begin again")
	}
	ctx = oidc.ClientContext(ctx, providerClient)
	client := o.client(provider, v)
	client.Endpoint.AuthStyle, err = o.authStyle(ctx, provider, *client)
	if err != nil {
		return "", "", err
	}
	tokens, err := client.Exchange(ctx, login.Code, oauth2.VerifierOption(login.Verifier))
	if refusal, ok := errors.AsType[*oauth2.RetrieveError](err); ok && refusal.ErrorCode == "invalid_grant" {
		return "", "", refuseLogin("the provider refuses the code: %.200v", refusal)
	} else if err != nil {
		return "", "", fmt.Errorf("exchange a code: %w", err)
	}
	idToken, _ = tokens.Extra("id_token").(string)
	return idToken, v.Challenge, nil
}
