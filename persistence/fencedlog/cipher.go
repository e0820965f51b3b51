package fencedlog

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/sha256"
	"fmt"

	"github.com/klauspost/compress/s2"
)

// A Cipher encrypts a Document, so that its old versions on disk are unreadable once the secret has been
// erased. It is no defence against somebody who can read storage, where the secret is kept too.
// A nil Cipher leaves values as they are.
type Cipher struct{ aead cipher.AEAD }

// NewCipher returns the cipher for a random secret.
func NewCipher(secret string) *Cipher {
	key := sha256.Sum256([]byte(secret))
	block, err := aes.NewCipher(key[:])
	if err != nil {
		panic(err) // Only a key of the wrong length fails.
	}
	aead, err := cipher.NewGCMWithRandomNonce(block)
	if err != nil {
		panic(err) // Only a block cipher other than AES fails.
	}
	return &Cipher{aead}
}

// Seal encrypts a body. It compresses first, because encrypted data does not compress.
func (c *Cipher) Seal(body []byte) []byte {
	if c == nil {
		return body
	}
	return c.aead.Seal(nil, nil, s2.Encode(nil, body), nil)
}

// Open undoes Seal.
func (c *Cipher) Open(sealed []byte) ([]byte, error) {
	if c == nil {
		return sealed, nil
	}
	body, err := c.aead.Open(nil, nil, sealed, nil)
	if err == nil {
		body, err = s2.Decode(nil, body)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return body, nil
}
