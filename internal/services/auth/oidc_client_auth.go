package auth

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"
)

// authStyle says whether the client's id and secret go in the header or the form of an exchange. Left to itself, the
// library tries both with the player's code, and a provider may revoke what it issued for a code that comes twice.
func (o *openID) authStyle(
	ctx context.Context, provider *oidc.Provider, client oauth2.Config,
) (oauth2.AuthStyle, error) {
	var discovered struct {
		Methods []string `json:"token_endpoint_auth_methods_supported"`
	}
	_ = provider.Claims(&discovered) // The list is optional.
	inHeader := slices.Contains(discovered.Methods, "client_secret_basic")
	inForm := slices.Contains(discovered.Methods, "client_secret_post")
	switch {
	case o.ClientSecret == "" || inForm && !inHeader:
		return oauth2.AuthStyleInParams, nil
	case inHeader && !inForm:
		return oauth2.AuthStyleInHeader, nil
	}
	if style := o.learnedStyle.Load(); style != nil {
		return *style, nil
	}
	style, err := learnAuthStyle(ctx, client)
	if err == nil {
		o.learnedStyle.Store(&style)
	}
	return style, err
}

// learnAuthStyle is for a provider that offers both styles, since it may still hold each client to one of them.
// It sends a made-up code, and sees whether the provider objects to the code or to the client.
func learnAuthStyle(ctx context.Context, client oauth2.Config) (oauth2.AuthStyle, error) {
	client.Endpoint.AuthStyle = oauth2.AuthStyleInHeader
	_, err := client.Exchange(ctx, rand.Text(), oauth2.VerifierOption(oauth2.GenerateVerifier()))
	rejection, rejected := errors.AsType[*oauth2.RetrieveError](err)
	switch {
	case err == nil:
		return oauth2.AuthStyleInHeader, nil
	case !rejected || rejection.Response.StatusCode >= http.StatusTooManyRequests:
		return 0, fmt.Errorf("ask the provider how to send the client's secret: %w", err)
	case rejection.Response.StatusCode == http.StatusUnauthorized || rejection.ErrorCode == "invalid_client":
		return oauth2.AuthStyleInParams, nil
	}
	return oauth2.AuthStyleInHeader, nil
}
