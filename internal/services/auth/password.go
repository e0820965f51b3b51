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

// passwords knows a player by registered name and password.
type passwords struct {
	store *persistence.Store
}

var errWrongPassword = refuse(protocol.ErrorBadLogin, "the name or the password is wrong")

func (passwords) Method() protocol.Method {
	return protocol.Method{Name: protocol.MethodPassword, Title: "Name and password"}
}

func (p passwords) Identify(ctx context.Context, login protocol.Login) (Identity, error) {
	// The account is read before the hash, so that an old password never earns tokens of a new generation.
	account, err := p.store.Accounts.ByName(ctx, login.Name)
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

// verify returns the stored hash that the password fits.
func (p passwords) verify(ctx context.Context, account *accounts.Account, password string) (string, error) {
	if !account.Has(protocol.MethodPassword) {
		return "", errWrongPassword
	}
	stored, err := p.store.Accounts.PasswordHash(account.ID).Read(ctx)
	if err != nil {
		return "", err
	}
	return stored, match(ctx, stored, password)
}

func match(ctx context.Context, stored, password string) (err error) {
	var r recipe
	var salt string
	if _, err := fmt.Sscanf(stored, hashFormat, &r.kibibytes, &r.passes, &salt); err != nil {
		return errors.New("the stored hash of a password is missing or damaged")
	}
	salt, _, _ = strings.Cut(salt, "$")
	if r.salt, err = base64.RawStdEncoding.DecodeString(salt); err != nil {
		return err
	}
	hash, err := r.hash(ctx, password)
	if err == nil && subtle.ConstantTimeCompare([]byte(hash), []byte(stored)) != 1 {
		return errWrongPassword
	}
	return err
}

// HashPassword checks a new password, and returns what to store.
func HashPassword(ctx context.Context, password string) (string, error) {
	if length := utf8.RuneCountInString(password); length < protocol.MinPasswordLength || length > protocol.MaxPasswordLength {
		return "", refuse(protocol.ErrorBadPassword, "a password has %d to %d characters", protocol.MinPasswordLength, protocol.MaxPasswordLength)
	}
	r := recipe{kibibytes: 19 << 10, passes: 2, salt: make([]byte, 16)}
	_, _ = rand.Read(r.salt) // It is documented never to fail.
	return r.hash(ctx, password)
}

// A recipe is stored with each hash, so that a later release may raise the cost.
type recipe struct {
	kibibytes, passes uint32
	salt              []byte
}

const hashFormat = "$argon2id$v=19$m=%d,t=%d,p=1$%s"

// Hashing gets a quarter of the process's cores, so that it cannot starve battles, and a bounded queue.
var (
	hashing = make(chan struct{}, max(1, runtime.GOMAXPROCS(0)/4))
	queued  = make(chan struct{}, 128*cap(hashing))
)

func (r recipe) hash(ctx context.Context, password string) (string, error) {
	select {
	case queued <- struct{}{}:
		defer func() { <-queued }()
	default:
		return "", refuse(protocol.ErrorUnavailable, "too many players are signing in at once; try again")
	}
	select {
	case hashing <- struct{}{}:
		defer func() { <-hashing }()
	case <-ctx.Done():
		return "", ctx.Err()
	}
	// Two keyboards may spell one password in two ways.
	key := argon2.IDKey([]byte(norm.NFKC.String(password)), r.salt, r.passes, r.kibibytes, 1, 32)
	text := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf(hashFormat, r.kibibytes, r.passes, text(r.salt)+"$"+text(key)), nil
}
