package auth

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"github.com/google/uuid"
	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/gateway/ratelimit"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/protocol"
)

// quickReadTimeout is how long a player with an unexpired token waits for storage. After that they
// are admitted on the token alone.
const quickReadTimeout = 250 * time.Millisecond

// A Service signs players in on one node.
type Service struct {
	accounts               Accounts
	key                    Key
	tokenLife, refreshLife time.Duration
	platforms              []Platform
	hook                   Hook
	activeRules            func() *rulestore.Active
	log                    zerolog.Logger

	signupLimit, changeLimit *ratelimit.Throttle
	guesses                  guessLimits
}

// New returns the service for a valid Config.
func New(config Config, store *persistence.Store, key Key) *Service {
	signups := cmp.Or(config.SignupsPerHour, DefaultSignupsPerHour)
	s := &Service{
		accounts:    Accounts{Store: store},
		key:         key,
		hook:        config.Hook,
		activeRules: config.ActiveRules,
		tokenLife:   cmp.Or(config.TokenLife, DefaultTokenLife),
		refreshLife: cmp.Or(config.RefreshLife, DefaultRefreshLife),

		signupLimit: ratelimit.New("new accounts from this address", signups, time.Hour/time.Duration(signups)),
		guesses:     newGuessLimits(),
		changeLimit: ratelimit.New("changes to this account", 20, time.Minute),
	}
	// The log is sampled, because anybody can add a line to it by sending a wrong login.
	s.log = config.Log.Sample(&zerolog.BurstSampler{Burst: 10, Period: time.Minute})
	s.platforms = config.platforms(passwords{store}, key)
	return s
}

// Admit signs in the sender of a hello. A rejection is a protocol.Error. Any other error may be temporary.
func (s *Service) Admit(ctx context.Context, hello protocol.Hello, address string) (player.Credentials, error) {
	if hello.Login == nil && (hello.Token != "" || hello.RefreshToken != "") {
		return s.admitByTokenAndHook(ctx, hello, address)
	}
	login := *cmp.Or(hello.Login, &protocol.Login{Method: protocol.MethodGuest})
	identity, err := s.identify(ctx, login, address)
	if err == nil {
		err = s.applyHook(ctx, Attempt{Method: login.Method, Address: address}, &hello, &identity)
	}
	if err == nil && identity.guest {
		err = s.checkWords(sanitizeName(hello.Name))
	}
	if err == nil && identity.hash != "" {
		err = s.checkWords(identity.Name)
	}
	if err != nil {
		return player.Credentials{}, err
	}
	account := identity.account
	id := uuid.NewString()
	switch {
	case identity.guest:
		account, err = s.accounts.createGuest(ctx, id, sanitizeName(hello.Name))
	case identity.hash != "":
		account, err = s.accounts.Register(ctx, id, identity.Name, identity.hash)
	case account == nil:
		platformLogin := accounts.Login{Method: login.Method, Subject: identity.Subject}
		fresh := &accounts.Account{}
		account, err = s.accounts.owner(
			ctx, platformLogin, id, s.nameIfAllowed(fresh, hello.Name), s.nameIfAllowed(fresh, identity.Name))
	}
	if err != nil {
		return player.Credentials{}, err
	}
	// If the player blocks somebody, their actor renews the tokens as soon as it has read that.
	return s.credentialsIfValid(account, account.Generation, false)
}

func (s *Service) credentialsIfValid(
	account *accounts.Account, generation int64, hasBlocks bool,
) (player.Credentials, error) {
	if rejection := account.CheckToken(generation, time.Now()); rejection != nil {
		return player.Credentials{}, *rejection
	}
	return s.Renew(account, hasBlocks), nil
}

// Renew issues new credentials for an account.
func (s *Service) Renew(account *accounts.Account, hasBlocks bool) player.Credentials {
	return player.Credentials{
		Player:     protocol.Player{ID: account.ID, Name: account.Name},
		Tokens:     s.key.Tokens(account, hasBlocks, s.tokenLife, s.refreshLife),
		Generation: account.Generation,
		MutedUntil: account.Mute.Until,
		HasBlocks:  hasBlocks,
		RenewAt:    time.Now().Add(s.tokenLife / 2),
	}
}

func (s *Service) admitByToken(ctx context.Context, hello protocol.Hello) (player.Credentials, error) {
	var claims playerClaims
	err := s.key.parse(hello.Token, audienceSignIn, &claims)
	unexpired := err == nil
	if !unexpired && hello.RefreshToken != "" {
		claims = playerClaims{}
		err = s.key.parse(hello.RefreshToken, audienceRefresh, &claims)
	}
	switch {
	case errors.Is(err, jwt.ErrTokenExpired):
		return player.Credentials{}, errExpired
	case err != nil:
		return player.Credentials{}, reject(protocol.ErrorBadToken,
			"this server does not recognise the saved sign-in")
	case unexpired:
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, quickReadTimeout)
		defer cancel()
	}

	account, err := s.accountOfToken(ctx, &claims)
	switch {
	case err != nil && unexpired:
		// The player's actor checks the account, and renews the tokens, once storage answers.
		return player.Credentials{
			Player:     protocol.Player{ID: claims.Subject, Name: claims.Name},
			Generation: claims.Generation,
			MutedUntil: claims.MutedUntil,
			HasBlocks:  claims.HasBlocks,
			Tokens:     protocol.Tokens{Token: hello.Token, RefreshToken: hello.RefreshToken},
		}, nil
	case err != nil:
		return player.Credentials{}, err
	case !unexpired && !account.Guest() && time.Since(claims.IssuedAt.Time) > s.refreshLife:
		// The token was issued to a guest, and so has no expiry of its own, but the player has registered since.
		return player.Credentials{}, errExpired
	}
	return s.credentialsIfValid(account, claims.Generation, claims.HasBlocks)
}

var errExpired = reject(protocol.ErrorBadToken, "the saved sign-in has expired; sign in again")

// accountOfToken reads a token's account. If that was lost, because it is newer than a backup that
// was restored, it is created again.
func (s *Service) accountOfToken(ctx context.Context, claims *playerClaims) (*accounts.Account, error) {
	account, err := s.accounts.Store.Accounts.Ledger(claims.Subject).Account(ctx)
	if err != nil || account.Deleted || account.Name != "" {
		return account, err
	}
	if claims.Transient {
		account.Name = claims.Name
		return account, nil
	}
	account, err = s.accounts.createGuest(ctx, claims.Subject, claims.Name)
	if codeOf(err) == protocol.ErrorNameTaken {
		return s.accounts.createGuest(ctx, claims.Subject, "")
	}
	return account, err
}

// identify has a login's platform check it, within the limits on sign-ups and on wrong guesses.
func (s *Service) identify(
	ctx context.Context, login protocol.Login, address string,
) (identity Identity, err error) {
	i := slices.IndexFunc(s.platforms, func(p Platform) bool { return p.Method().Name == login.Method })
	if i < 0 {
		return identity, reject(protocol.ErrorUnknownMethod,
			"this server has no sign-in method %.40q; GET %s lists them", login.Method, protocol.SignInPath)
	}
	check := func() (err error) {
		identity, err = s.platforms[i].Identify(ctx, login)
		identifiesNobody := identity == (Identity{Name: identity.Name})
		if err == nil && identifiesNobody || len(identity.Subject) > maxSubject {
			return rejectLogin("the login needs a subject of 1 to %d bytes", maxSubject)
		}
		return err
	}
	_, isGuest := s.platforms[i].(guests)
	isSignup := isGuest || login.Method == protocol.MethodPassword && login.Register
	switch {
	case isSignup && ratelimit.IsLoopback(address):
		err = check()
	case isSignup:
		err = s.signupLimit.Spend(address)
		if err == nil {
			err = check()
		}
	case login.Password != "" || login.Method == protocol.MethodPassword:
		err = s.guesses.tryPassword(address, login.Name, check)
	default:
		err = s.guesses.tryLogin(address, login.Method, check)
	}
	if rejection, ok := errors.AsType[loginError](err); ok {
		s.log.Warn().Str("method", login.Method).Str("cause", rejection.cause).Msg("refused a login")
	}
	if err != nil && codeOf(err) == "" {
		err = fmt.Errorf("sign in by %s: %w", login.Method, err)
	}
	return identity, err
}
