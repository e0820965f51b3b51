package auth

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"unicode/utf8"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"

	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

// passwords is the platform that identifies a player by registered name and password.
type passwords struct {
	store *persistence.Store
}

var errWrongPassword = reject(protocol.ErrorBadLogin, "the name or the password is wrong")

func (passwords) Method() protocol.Method {
	return protocol.Method{Name: protocol.MethodPassword, Title: "Name and password"}
}

func (p passwords) Identify(ctx context.Context, login protocol.Login) (Identity, error) {
	// The account is read before the hash, so that an old password never earns tokens of a new generation.
	account, err := p.store.Accounts.BySignInName(ctx, login.Name)
	switch {
	case err != nil:
		return Identity{}, err
	case login.Register:
		name, err := CheckName(login.Name)
		if err != nil {
			return Identity{}, err
		}
		hash, err := HashPassword(ctx, login.Password)
		return Identity{Name: name, hash: hash}, err
	case account == nil:
		return Identity{}, errWrongPassword
	}
	_, err = p.verify(ctx, account, login.Password)
	return Identity{account: account}, err
}

// verify returns the stored hash, and an error unless the password matches it.
func (p passwords) verify(ctx context.Context, account *accounts.Account, password string) (string, error) {
	if !account.Has(protocol.MethodPassword) {
		return "", errWrongPassword
	}
	stored, err := p.store.Accounts.PasswordHash(account.ID).Read(ctx)
	if err != nil {
		return "", err
	}
	return stored, matchPassword(ctx, stored, password)
}

func matchPassword(ctx context.Context, stored, password string) (err error) {
	var params hashParams
	var salt string
	if _, err := fmt.Sscanf(stored, hashFormat, &params.kibibytes, &params.passes, &salt); err != nil {
		return errors.New("the stored hash of a password is missing or damaged")
	}
	salt, _, _ = strings.Cut(salt, "$")
	params.salt, err = base64.RawStdEncoding.DecodeString(salt)
	if err != nil {
		return err
	}
	hash, err := params.hash(ctx, password)
	if err == nil && subtle.ConstantTimeCompare([]byte(hash), []byte(stored)) != 1 {
		return errWrongPassword
	}
	return err
}

// HashPassword checks a new password, and returns what to store.
func HashPassword(ctx context.Context, password string) (string, error) {
	length := utf8.RuneCountInString(password)
	if length < protocol.MinPasswordLength || length > protocol.MaxPasswordLength {
		return "", reject(protocol.ErrorBadPassword,
			"a password has %d to %d characters", protocol.MinPasswordLength, protocol.MaxPasswordLength)
	}
	params := hashParams{kibibytes: 19 << 10, passes: 2, salt: make([]byte, 16)}
	_, _ = rand.Read(params.salt) // It is documented never to fail.
	return params.hash(ctx, password)
}

// hashParams are stored with each hash, so that a later release may raise the cost.
type hashParams struct {
	kibibytes, passes uint32
	salt              []byte
}

const hashFormat = "$argon2id$v=19$m=%d,t=%d,p=1$%s"

// Hashing gets a quarter of the process's cores, so that it cannot starve battles, and a bounded queue.
var (
	hashSlots = make(chan struct{}, max(1, runtime.GOMAXPROCS(0)/4))
	hashQueue = make(chan struct{}, 128*cap(hashSlots))
)

func (params hashParams) hash(ctx context.Context, password string) (string, error) {
	select {
	case hashQueue <- struct{}{}:
		defer func() { <-hashQueue }()
	default:
		return "", reject(protocol.ErrorUnavailable, "too many players are signing in at once; try again")
	}
	select {
	case hashSlots <- struct{}{}:
		defer func() { <-hashSlots }()
	case <-ctx.Done():
		return "", ctx.Err()
	}
	// Two keyboards may encode the same characters differently, so the password is normalised.
	key := argon2.IDKey([]byte(norm.NFKC.String(password)), params.salt, params.passes, params.kibibytes, 1, 32)
	text := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf(hashFormat, params.kibibytes, params.passes, text(params.salt)+"$"+text(key)), nil
}
