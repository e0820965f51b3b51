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
	"github.com/fogline/fogline/protocol"
)

// glance is how long a player with a token in date waits for storage, before getting in without it.
const glance = 250 * time.Millisecond

// A Service signs players in on one node.
type Service struct {
	accounts               Accounts
	key                    Key
	tokenLife, refreshLife time.Duration
	platforms              []Platform
	openID                 *openID
	log                    zerolog.Logger

	signups, changes *ratelimit.Throttle
	guesses          guessLimits
}

// New returns the service for a valid Config.
func New(config Config, store *persistence.Store, key Key) *Service {
	signups := cmp.Or(config.SignupsPerHour, DefaultSignupsPerHour)
	s := &Service{
		accounts: Accounts{Store: store}, key: key, openID: &openID{OIDCConfig: config.OIDC, key: key},
		tokenLife: cmp.Or(config.TokenLife, DefaultTokenLife), refreshLife: cmp.Or(config.RefreshLife, DefaultRefreshLife),

		signups: ratelimit.New("new accounts from this address", signups, time.Hour/time.Duration(signups)),
		guesses: newGuessLimits(),
		changes: ratelimit.New("changes to this account", 20, time.Minute),
	}
	// Anybody can cause a line, by sending a login that is wrong.
	s.log = config.Log.Sample(&zerolog.BurstSampler{Burst: 10, Period: time.Minute})
	s.platforms = config.platforms(passwords{store}, s.openID)
	return s
}

// Admit returns who a hello is from. A refusal is a protocol.Error, and any other error may pass.
func (s *Service) Admit(ctx context.Context, hello protocol.Hello, address string) (player.Credentials, error) {
	if hello.Login == nil && (hello.Token != "" || hello.RefreshToken != "") {
		return s.readmit(ctx, hello)
	}
	login := *cmp.Or(hello.Login, &protocol.Login{Method: protocol.MethodGuest})
	who, err := s.identify(ctx, login, address)
	if err != nil {
		return player.Credentials{}, err
	}
	account := who.account
	switch id := uuid.NewString(); {
	case who.guest:
		account, err = s.accounts.createGuest(ctx, id, salvageName(hello.Name))
	case who.hash != "":
		account, err = s.accounts.Register(ctx, id, who.Name, who.hash)
	case account == nil:
		account, err = s.accounts.owner(ctx, accounts.Login{Method: login.Method, Subject: who.Subject}, id, hello.Name, who.Name)
	}
	if err != nil {
		return player.Credentials{}, err
	}
	return s.admit(account, account.Generation)
}

func (s *Service) admit(account *accounts.Account, generation int64) (player.Credentials, error) {
	if refusal := account.CheckToken(generation, time.Now()); refusal != nil {
		return player.Credentials{}, *refusal
	}
	return s.Renew(account), nil
}

// Renew returns a new pass to an account.
func (s *Service) Renew(account *accounts.Account) player.Credentials {
	return player.Credentials{
		Player: protocol.Player{ID: account.ID, Name: account.Name}, Tokens: s.key.Tokens(account, s.tokenLife, s.refreshLife),
		Generation: account.Generation, RenewAt: time.Now().Add(s.tokenLife / 2),
	}
}

func (s *Service) readmit(ctx context.Context, hello protocol.Hello) (player.Credentials, error) {
	var b bearer
	err := s.key.parse(hello.Token, forAdmission, &b)
	inDate := err == nil
	if !inDate && hello.RefreshToken != "" {
		b = bearer{}
		err = s.key.parse(hello.RefreshToken, forRefresh, &b)
	}
	switch {
	case errors.Is(err, jwt.ErrTokenExpired):
		return player.Credentials{}, errExpired
	case err != nil:
		return player.Credentials{}, refuse(protocol.ErrorBadToken, "this server does not recognise the saved sign-in")
	case inDate:
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, glance)
		defer cancel()
	}

	account, err := s.accountOf(ctx, &b)
	switch {
	case err != nil && inDate:
		// The player's actor checks the account, and renews the tokens, once storage answers.
		return player.Credentials{
			Player: protocol.Player{ID: b.Subject, Name: b.Name}, Generation: b.Generation,
			Tokens: protocol.Tokens{Token: hello.Token, RefreshToken: hello.RefreshToken},
		}, nil
	case err != nil:
		return player.Credentials{}, err
	case !inDate && !account.Guest() && time.Since(b.IssuedAt.Time) > s.refreshLife:
		return player.Credentials{}, errExpired // It was a guest's, which names no end.
	}
	return s.admit(account, b.Generation)
}

var errExpired = refuse(protocol.ErrorBadToken, "the saved sign-in has expired; sign in again")

// accountOf makes the account again if it is newer than the backup that was restored.
func (s *Service) accountOf(ctx context.Context, b *bearer) (*accounts.Account, error) {
	account, err := s.accounts.Store.Accounts.Ledger(b.Subject).Account(ctx)
	if err != nil || account.Deleted || account.Name != "" {
		return account, err
	}
	if b.Transient {
		account.Name = b.Name
		return account, nil
	}
	if account, err = s.accounts.createGuest(ctx, b.Subject, b.Name); codeOf(err) == protocol.ErrorNameTaken {
		return s.accounts.createGuest(ctx, b.Subject, "")
	}
	return account, err
}

// identify asks a login's platform, within the limits.
func (s *Service) identify(ctx context.Context, login protocol.Login, address string) (who Identity, err error) {
	i := slices.IndexFunc(s.platforms, func(p Platform) bool { return p.Method().Name == login.Method })
	if i < 0 {
		return who, refuse(protocol.ErrorUnknownMethod, "this server has no sign-in method %.40q; GET %s lists them", login.Method, protocol.SignInPath)
	}
	ask := func() (err error) {
		who, err = s.platforms[i].Identify(ctx, login)
		if err == nil && who == (Identity{Name: who.Name}) || len(who.Subject) > maxSubject {
			return refuseLogin("the login needs a subject of 1 to %d bytes", maxSubject)
		}
		return err
	}
	_, isGuest := s.platforms[i].(guests)
	switch isSignup := isGuest || login.Method == protocol.MethodPassword && login.Register; {
	case isSignup && ratelimit.IsLoopback(address):
		err = ask()
	case isSignup:
		if err = s.signups.Spend(address); err == nil {
			err = ask()
		}
	case login.Password != "" || login.Method == protocol.MethodPassword:
		err = s.guesses.tryPassword(address, login.Name, ask)
	default:
		err = s.guesses.tryLogin(address, login.Method, ask)
	}
	if refusal, ok := errors.AsType[loginError](err); ok {
		s.log.Warn().Str("method", login.Method).Str("cause", refusal.cause).Msg("refused a login")
	}
	if err != nil && codeOf(err) == "" {
		err = fmt.Errorf("sign in by %s: %w", login.Method, err)
	}
	return who, err
}
