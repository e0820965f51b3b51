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
	err = json.NewDecoder(io.LimitReader(response.Body, maxMessageBytes)).Decode(&offer)
	if err != nil || response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s answers %s, and lists no methods", target, response.Status)
	}
	return offer.Methods, nil
}
