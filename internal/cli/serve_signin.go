package cli

import (
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/fogline/fogline/internal/services/auth"
)

type signInFlags struct {
	NoGuests         bool          `help:"Do not create new guest accounts."`
	NoPasswords      bool          `help:"Do not offer sign-in by name and password."`
	OIDCIssuer       string        `name:"oidc-issuer" placeholder:"URL" help:"OpenID Connect provider to offer. It is first contacted when a player needs it."`
	OIDCClientID     string        `name:"oidc-client-id" placeholder:"ID" help:"This cluster's client id at the provider."`
	OIDCClientSecret string        `name:"oidc-client-secret" placeholder:"SECRET" help:"The client's secret, if it has one. Prefer the variable."`
	OIDCAudiences    []string      `name:"oidc-audiences" placeholder:"ID" help:"Other client ids, such as a native app's, whose ID tokens are accepted."`
	OIDCRedirectURL  string        `name:"oidc-redirect-url" placeholder:"URL" help:"Where the provider sends browsers back to. Register it with the provider. Default: /signin/oidc/callback under --public-url."`
	OIDCTitle        string        `name:"oidc-title" placeholder:"TEXT" help:"The provider's name, as players see it."`
	OIDCProviders    string        `name:"oidc-providers" placeholder:"FILE" help:"YAML list of up to 16 more providers, each with a name, an issuer and a client_id."`
	StudioSecret     string        `placeholder:"SECRET" help:"Accept JWTs that the studio's backend signs with this secret, by HS256. Prefer the variable."`
	TokenLife        time.Duration `default:"1h" help:"How long a token admits a player, even while storage is down. At least 5s."`
	RefreshLife      time.Duration `default:"2160h" help:"How long an absent player stays signed in. A guest stays signed in for ever."`
	SignupsPerHour   int           `default:"120" help:"Most new guests and passwords an hour from one address, other than loopback."`
	TrustedProxies   []string      `placeholder:"CIDR" help:"Addresses or networks of proxies whose X-Forwarded-For header gives the client's address."`

	// platforms are the ways to sign in that the program itself adds, through host.Options.
	platforms []auth.Platform
	// providers is what load has read from OIDCProviders.
	providers []auth.OIDCConfig
}

func (f *signInFlags) config() auth.Config {
	return auth.Config{
		NoGuests:       f.NoGuests,
		NoPasswords:    f.NoPasswords,
		StudioSecret:   f.StudioSecret,
		Providers:      f.providers,
		Platforms:      f.platforms,
		TokenLife:      f.TokenLife,
		RefreshLife:    f.RefreshLife,
		SignupsPerHour: f.SignupsPerHour,
		OIDC: auth.OIDCConfig{
			Issuer:       f.OIDCIssuer,
			ClientID:     f.OIDCClientID,
			ClientSecret: f.OIDCClientSecret,
			Audiences:    f.OIDCAudiences,
			RedirectURL:  f.OIDCRedirectURL,
			Title:        f.OIDCTitle,
		},
	}
}

// minTokenLife leaves time to renew a token. Renewal is due at half its life, and is checked once a second.
const minTokenLife = 5 * time.Second

// load checks the flags, and reads the file that they name.
func (f *signInFlags) load() error {
	switch {
	case f.TokenLife < minTokenLife || f.RefreshLife < f.TokenLife:
		return errors.New("--token-life must be at least 5s, and --refresh-life at least as long")
	case f.SignupsPerHour < 1:
		return errors.New("--signups-per-hour must be above zero; to make no guests, use --no-guests")
	case f.OIDCProviders == "":
		return nil
	}
	var err error
	f.providers, err = auth.ReadProviders(f.OIDCProviders, os.Getenv)
	if err != nil {
		return fmt.Errorf("--oidc-providers: %w", err)
	}
	return nil
}
