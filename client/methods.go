package client

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"

	"github.com/fogline/fogline/protocol"
)

// Methods asks a gateway how players may sign in. The address is as for [Dial].
func Methods(ctx context.Context, address string) ([]protocol.Method, error) {
	target, err := socketURL(address)
	if err != nil {
		return nil, err
	}
	target, _, _ = strings.Cut(target, "?")
	target = strings.Replace(strings.TrimSuffix(target, protocol.Path), "ws", "http", 1) + protocol.SignInPath
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, target, nil)
	if err != nil {
		return nil, err
	}
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	var offer protocol.Methods
	if err := json.NewDecoder(io.LimitReader(response.Body, maxMessageBytes)).Decode(&offer); err != nil || response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s answers %s, and lists no methods", target, response.Status)
	}
	return offer.Methods, nil
}

// keep has Welcome, and the next connection, use newer tokens.
func (c *Client) keep(tokens protocol.Tokens) {
	welcome := c.Welcome()
	welcome.Token = tokens.Token
	welcome.RefreshToken = tokens.RefreshToken
	c.welcome.Store(&welcome)
}

// refusedError is the refusal of a hello, and the close that followed it.
type refusedError struct {
	refusal protocol.Error
	closed  error
}

func (e refusedError) Error() string   { return e.refusal.Message }
func (e refusedError) Unwrap() []error { return []error{e.refusal, e.closed} }
