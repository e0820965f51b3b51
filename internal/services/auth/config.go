package auth

import (
	"errors"
	"fmt"
	"regexp"
	"time"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/persistence/rulestore"
)

// Defaults for the fields of Config that are left zero.
const (
	DefaultTokenLife      = time.Hour
	DefaultRefreshLife    = 90 * 24 * time.Hour
	DefaultSignupsPerHour = 120
)

// Config says how players may sign in. Its errors name the flags of `fogline serve`.
type Config struct {
	NoGuests, NoPasswords bool
	// OIDC is the provider of the --oidc flags, and Providers are any others.
	OIDC         OIDCConfig
	Providers    []OIDCConfig
	StudioSecret string
	// Platforms are the sign-in methods that a studio adds.
	Platforms []Platform
	// Hook, if not nil, is asked about every sign-in.
	Hook Hook
	// ActiveRules, if not nil, has the word list for names.
	ActiveRules func() *rulestore.Active

	TokenLife, RefreshLife time.Duration
	// SignupsPerHour bounds the new guests and passwords of one address.
	SignupsPerHour int

	// Log is told why a platform's login was refused.
	Log zerolog.Logger
}

// methodName allows no colon, because a login's stored key is its method, a colon and its subject.
var methodName = regexp.MustCompile(`^[a-z][a-z0-9_]{0,31}$`)

// Validate rejects settings that are malformed, or contradict each other.
func (c Config) Validate() error {
	if c.StudioSecret != "" && len(c.StudioSecret) < minStudioSecret {
		return fmt.Errorf(
			"--studio-secret needs at least %d bytes, or it can be guessed from any token", minStudioSecret)
	}
	if err := c.validateProviders(); err != nil {
		return err
	}
	offered := map[string]bool{}
	for _, platform := range c.platforms(passwords{}, nil) {
		name := platform.Method().Name
		if !methodName.MatchString(name) || offered[name] {
			return fmt.Errorf(
				"the sign-in method %.40q needs a name of its own, of up to 32 lower-case letters, digits and _", name)
		}
		offered[name] = true
	}
	if len(offered) == 0 {
		return errors.New(
			"--no-guests and --no-passwords leave no way to sign in; add --oidc-issuer or --studio-secret")
	}
	return nil
}

// platforms lists the sign-in methods that are enabled.
func (c Config) platforms(password Platform, key Key) (offered []Platform) {
	if !c.NoGuests {
		offered = append(offered, guests{})
	}
	if !c.NoPasswords {
		offered = append(offered, password)
	}
	for _, provider := range c.providers() {
		offered = append(offered, &openID{OIDCConfig: provider, key: key})
	}
	if c.StudioSecret != "" {
		offered = append(offered, studio(c.StudioSecret))
	}
	return append(offered, c.Platforms...)
}
