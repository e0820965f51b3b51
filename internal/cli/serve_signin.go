package cli

import (
	"errors"
	"time"

	"github.com/fogline/fogline/internal/services/auth"
)

type signInFlags struct {
	NoGuests         bool          `help:"Make no new guests."`
	NoPasswords      bool          `help:"Do not offer sign-in by name and password."`
	OIDCIssuer       string        `name:"oidc-issuer" placeholder:"URL" help:"OpenID Connect provider to offer."`
	OIDCClientID     string        `name:"oidc-client-id" placeholder:"ID" help:"This cluster's id at the provider."`
	OIDCClientSecret string        `name:"oidc-client-secret" placeholder:"SECRET" help:"Its secret, if it has one. Prefer the variable."`
	OIDCAudiences    []string      `name:"oidc-audiences" placeholder:"ID" help:"Other clients, such as native ones, whose ID tokens count."`
	OIDCRedirectURL  string        `name:"oidc-redirect-url" placeholder:"URL" help:"Where the provider sends browsers. Default: /signin/oidc/callback under --public-url."`
	OIDCTitle        string        `name:"oidc-title" placeholder:"TEXT" help:"What players see the provider called."`
	StudioSecret     string        `placeholder:"SECRET" help:"Take tokens that the studio's backend signs with this. Prefer the variable."`
	TokenLife        time.Duration `default:"1h" help:"How long a token admits a player, even while storage is out."`
	RefreshLife      time.Duration `default:"2160h" help:"How long a player who is no guest stays signed in while away."`
	SignupsPerHour   int           `default:"120" help:"Most new guests and passwords from one address, other than loopback."`
	TrustedProxies   []string      `placeholder:"CIDR" help:"Addresses or networks of proxies whose X-Forwarded-For gives the client's address."`

	platforms []auth.Platform // the program's own
}

func (f *signInFlags) config() auth.Config {
	return auth.Config{
		NoGuests: f.NoGuests, NoPasswords: f.NoPasswords, StudioSecret: f.StudioSecret, Platforms: f.platforms,
		TokenLife: f.TokenLife, RefreshLife: f.RefreshLife, SignupsPerHour: f.SignupsPerHour,
		OIDC: auth.OIDCConfig{
			Issuer: f.OIDCIssuer, ClientID: f.OIDCClientID, ClientSecret: f.OIDCClientSecret,
			Audiences: f.OIDCAudiences, RedirectURL: f.OIDCRedirectURL, Title: f.OIDCTitle,
		},
	}
}

// minTokenLife leaves time for a renewal, which is looked for once a second, at half the life.
const minTokenLife = 5 * time.Second

func (f *signInFlags) check() error {
	switch {
	case f.TokenLife < minTokenLife || f.RefreshLife < f.TokenLife:
		return errors.New("--token-life must be at least 5s, and --refresh-life at least as long")
	case f.SignupsPerHour < 1:
		return errors.New("--signups-per-hour must be above zero; to make no guests, use --no-guests")
	}
	return nil
}
