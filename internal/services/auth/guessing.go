package auth

import (
	"time"

	"github.com/fogline/fogline/internal/gateway/ratelimit"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

// guessLimits slows down whoever sends wrong logins. Every limit that rejects is counted by the sender's address,
// so that a guesser uses up only their own allowance, and never the owner's.
type guessLimits struct {
	// byAddress counts all that an address gets wrong with one sign-in method.
	byAddress *ratelimit.Throttle
	// byAddressAndName counts an address's wrong passwords for one name.
	byAddressAndName *ratelimit.Throttle
	// byName counts everybody's wrong passwords for one name. It rejects nobody, but
	// once it runs out the name is being guessed from many addresses, and byNetworkAndName applies.
	byName *ratelimit.Throttle
	// byNetworkAndName is strict, so that each further address gains a guesser little.
	byNetworkAndName *ratelimit.Throttle
}

func newGuessLimits() guessLimits {
	const wrongPasswords = "wrong passwords for this name"
	return guessLimits{
		byAddress:        ratelimit.New("failed sign-ins from this address", 100, 6*time.Second),
		byAddressAndName: ratelimit.New(wrongPasswords, 10, time.Minute),
		byName:           ratelimit.New(wrongPasswords, 20, 30*time.Second),
		byNetworkAndName: ratelimit.New(wrongPasswords, 3, 15*time.Minute),
	}
}

// tryLogin runs check, unless the address has failed too often with this method.
func (l guessLimits) tryLogin(address, method string, check func() error) error {
	return countFailure(l.byAddress, address+" "+method, check)
}

// tryPassword runs check, unless the address has given too many wrong passwords, for this name or in all.
func (l guessLimits) tryPassword(address, name string, check func() error) error {
	name = accounts.NameKey(name)
	return l.tryLogin(address, protocol.MethodPassword, func() error {
		return countFailure(l.byAddressAndName, address+" "+name, func() error {
			return l.tryName(address, name, check)
		})
	})
}

func (l guessLimits) tryName(address, name string, check func() error) error {
	widelyGuessed := l.byName.Spend(name) != nil
	if widelyGuessed {
		return countFailure(l.byNetworkAndName, ratelimit.WideNetwork(address)+" "+name, check)
	}
	return refundUnlessWrong(l.byName, name, check)
}

// countFailure runs check if the key has allowance left, and charges the key only for a wrong login.
func countFailure(limit *ratelimit.Throttle, key string, check func() error) error {
	if err := limit.Spend(key); err != nil {
		return err
	}
	return refundUnlessWrong(limit, key, check)
}

func refundUnlessWrong(limit *ratelimit.Throttle, key string, check func() error) error {
	err := check()
	if codeOf(err) != protocol.ErrorBadLogin {
		limit.Refund(key)
	}
	return err
}
