package auth

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/fogline/fogline/internal/gateway/ratelimit"
	"github.com/fogline/fogline/protocol"
)

// OIDCConfig names an OpenID Connect provider, and this cluster as its client.
type OIDCConfig struct {
	// Name is that of the sign-in method, under which logins are stored. It is protocol.MethodOIDC by default.
	Name         string `yaml:"name"`
	Issuer       string `yaml:"issuer"`
	Title        string `yaml:"title"`
	ClientID     string `yaml:"client_id"`
	ClientSecret string `yaml:"client_secret"`
	// Audiences are the ids of other clients, such as native ones, whose ID tokens count too.
	Audiences []string `yaml:"audiences"`
	// Scopes are asked for besides openid. If nil, they are just profile.
	Scopes []string `yaml:"scopes"`
	// RedirectURL is where the provider sends browsers: its callback path on any gateway.
	RedirectURL string `yaml:"-"`
}

// CallbackPath is where the provider with the default name sends browsers back to.
const CallbackPath = protocol.SignInPath + "/" + protocol.MethodOIDC + "/callback"

const (
	maxProviders         = 16
	maxProviderFileBytes = 64 << 10
)

func (c OIDCConfig) methodName() string { return cmp.Or(c.Name, protocol.MethodOIDC) }

// Each provider has paths of its own, so that the code from one can never be passed on to another.
func (c OIDCConfig) startPath() string { return protocol.SignInPath + "/" + c.methodName() + "/start" }

func (c OIDCConfig) callbackPath() string {
	return protocol.SignInPath + "/" + c.methodName() + "/callback"
}

// providers returns the provider of the flags, if any, and then the others. OIDC.RedirectURL says
// where all their callbacks are.
func (c Config) providers() (providers []OIDCConfig) {
	if c.OIDC.Issuer != "" {
		providers = append(providers, c.OIDC)
	}
	for _, provider := range c.Providers {
		provider.RedirectURL = strings.TrimSuffix(c.OIDC.RedirectURL, CallbackPath) + provider.callbackPath()
		providers = append(providers, provider)
	}
	return providers
}

func (c Config) validateProviders() error {
	flags := c.OIDC
	hasLoneRedirect := flags.RedirectURL != "" && len(c.Providers) == 0
	hasFlags := flags.Issuer+flags.ClientID+flags.ClientSecret != "" || len(flags.Audiences) > 0 || hasLoneRedirect
	switch {
	case hasFlags && (flags.Issuer == "" || flags.ClientID == ""):
		return errors.New("OpenID Connect needs both --oidc-issuer and --oidc-client-id")
	case hasFlags && !isSecureURL(flags.Issuer):
		return errors.New("--oidc-issuer must be an https URL, or an http one on this machine")
	case flags.RedirectURL != "" && !isCallbackURL(flags.RedirectURL):
		return fmt.Errorf("--oidc-redirect-url must be a gateway's URL that ends in %s", CallbackPath)
	case len(c.Providers) > maxProviders:
		return fmt.Errorf("--oidc-providers lists %d providers; the most is %d", len(c.Providers), maxProviders)
	}
	builtIn := []string{protocol.MethodGuest, protocol.MethodPassword, protocol.MethodStudio}
	for i, provider := range c.Providers {
		switch {
		case provider.Name == "" || provider.Issuer == "" || provider.ClientID == "":
			return fmt.Errorf("--oidc-providers: provider %d needs a name, an issuer and a client_id", i+1)
		case slices.Contains(builtIn, provider.Name):
			return fmt.Errorf("--oidc-providers: %s is the name of a built-in sign-in method", provider.Name)
		case !isSecureURL(provider.Issuer):
			return fmt.Errorf(
				"--oidc-providers: the issuer of %.40q must be an https URL, or an http one on this machine",
				provider.Name)
		}
	}
	return nil
}

func isCallbackURL(text string) bool {
	return originOf(text) != "" && strings.HasSuffix(text, CallbackPath)
}

// isSecureURL reports whether a URL is https, or else http on this machine.
func isSecureURL(text string) bool {
	u, err := url.Parse(text)
	if err != nil || u.Host == "" {
		return false
	}
	isLocal := u.Hostname() == "localhost" || ratelimit.IsLoopback(u.Hostname())
	return u.Scheme == "https" || u.Scheme == "http" && isLocal
}

// ReadProviders reads a YAML list of providers. getenv looks up the variables that hold their secrets.
func ReadProviders(path string, getenv func(string) string) ([]OIDCConfig, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	text, err := io.ReadAll(io.LimitReader(file, maxProviderFileBytes+1))
	if err != nil {
		return nil, err
	}
	if len(text) > maxProviderFileBytes {
		return nil, fmt.Errorf("%s is over %d bytes", path, maxProviderFileBytes)
	}
	providers, err := parseProviders(text, getenv)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return providers, nil
}

type listedProvider struct {
	OIDCConfig     `yaml:",inline"`
	SecretVariable string `yaml:"client_secret_variable"`
}

func parseProviders(text []byte, getenv func(string) string) (providers []OIDCConfig, err error) {
	var listed []listedProvider
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	decoder.KnownFields(true)
	err = decoder.Decode(&listed)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, fmt.Errorf("expected a list of providers, each with a name, an issuer and a client_id: %w", err)
	}
	if len(listed) == 0 {
		return nil, errors.New("it lists no providers")
	}
	if !errors.Is(decoder.Decode(new(any)), io.EOF) {
		return nil, errors.New("it must hold one list, with no --- inside")
	}
	for _, provider := range listed {
		switch {
		case provider.SecretVariable == "":
		case provider.ClientSecret != "":
			return nil, fmt.Errorf("%.40q may have client_secret or client_secret_variable, not both", provider.Name)
		case getenv(provider.SecretVariable) == "":
			return nil, fmt.Errorf("the client_secret_variable of %.40q is not set", provider.Name)
		default:
			provider.ClientSecret = getenv(provider.SecretVariable)
		}
		providers = append(providers, provider.OIDCConfig)
	}
	return providers, nil
}
