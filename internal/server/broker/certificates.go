package broker

import (
	"bytes"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"os"
	"slices"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
)

// TLSFiles are PEM files. Without CA, the system's roots are trusted.
type TLSFiles struct{ Cert, Key, CA string }

// Certificates are the last valid contents of TLSFiles. A reload affects new connections only.
// A nil *Certificates means no TLS.
type Certificates struct {
	files   TLSFiles
	current atomic.Pointer[parsedFiles]
	// seen is what the last Reload read.
	seen fileContents
}

type fileContents struct{ cert, key, ca string }

type parsedFiles struct {
	source      fileContents
	pair        *tls.Certificate // nil without Cert
	roots       *x509.CertPool   // nil for the system's
	rootsExpiry time.Time
}

// Open reads the files. It returns nil if none is named.
func (f TLSFiles) Open() (*Certificates, error) {
	if f == (TLSFiles{}) {
		return nil, nil
	}
	if (f.Cert == "") != (f.Key == "") {
		return nil, errors.New("a certificate and its key go together")
	}
	source, err := f.read()
	if err != nil {
		return nil, err
	}
	keys, err := f.parse(source)
	if err != nil {
		return nil, err
	}
	c := &Certificates{files: f, seen: source}
	c.current.Store(keys)
	return c, nil
}

func (f TLSFiles) read() (fileContents, error) {
	var failures []error
	read := func(name string) string {
		if name == "" {
			return ""
		}
		data, err := os.ReadFile(name)
		failures = append(failures, err)
		return string(data)
	}
	source := fileContents{cert: read(f.Cert), key: read(f.Key), ca: read(f.CA)}
	return source, errors.Join(failures...)
}

func (f TLSFiles) parse(source fileContents) (*parsedFiles, error) {
	keys := &parsedFiles{source: source}
	if f.Cert != "" {
		if _, err := certificatesIn(f.Cert, source.cert); err != nil {
			return nil, err
		}
		pair, err := tls.X509KeyPair([]byte(source.cert), []byte(source.key))
		if err != nil {
			return nil, err
		}
		keys.pair = &pair
	}
	if f.CA != "" {
		roots, err := certificatesIn(f.CA, source.ca)
		if err != nil {
			return nil, err
		}
		keys.roots = x509.NewCertPool()
		for _, root := range roots {
			keys.roots.AddCert(root)
			if root.NotAfter.After(keys.rootsExpiry) {
				keys.rootsExpiry = root.NotAfter
			}
		}
	}
	return keys, nil
}

// certificatesIn parses a PEM file, and rejects one that is truncated. The standard library would accept the
// complete blocks, and so serve a chain without its intermediates.
func certificatesIn(name, text string) ([]*x509.Certificate, error) {
	var found []*x509.Certificate
	block, rest := pem.Decode([]byte(text))
	for ; block != nil; block, rest = pem.Decode(rest) {
		if certificate, err := x509.ParseCertificate(block.Bytes); err == nil {
			found = append(found, certificate)
		}
	}
	if bytes.Contains(rest, []byte("-----BEGIN")) {
		return nil, fmt.Errorf("%s breaks off inside a PEM block", name)
	}
	if len(found) == 0 {
		return nil, fmt.Errorf("%s holds no PEM certificate", name)
	}
	return found, nil
}

// Reload switches to the files' contents if they are new and valid. The files may be half written, so unless
// atOnce is set it waits until two calls in a row read the same contents. Calls must not overlap.
func (c *Certificates) Reload(atOnce bool) (changed bool, err error) {
	source, err := c.files.read()
	settled := atOnce || source == c.seen
	c.seen = source
	old := c.current.Load()
	if !settled || source == old.source {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	keys, err := c.files.parse(source)
	if err != nil {
		return false, err
	}
	if keys.pair != nil && !isInDate(keys.pair.Leaf) && isInDate(old.pair.Leaf) {
		return false, fmt.Errorf("%s has expired, or is not valid yet", c.files.Cert)
	}
	c.current.Store(keys)
	return true, nil
}

func isInDate(certificate *x509.Certificate) bool {
	now := time.Now()
	return !now.Before(certificate.NotBefore) && !now.After(certificate.NotAfter)
}

// Expiry returns when the certificate in use expires, and when the last of the authorities does.
// Either is zero if its file is not named.
func (c *Certificates) Expiry() (own, authority time.Time) {
	keys := c.current.Load()
	if keys.pair != nil {
		own = keys.pair.Leaf.NotAfter
	}
	return own, keys.rootsExpiry
}

// Config returns a configuration for either end of a connection. It presents the latest certificate even
// after a reload, but keeps trusting the authorities that were loaded at the time of this call.
func (c *Certificates) Config() *tls.Config {
	if c == nil {
		return nil
	}
	keys := c.current.Load()
	config := &tls.Config{MinVersion: tls.VersionTLS12, RootCAs: keys.roots}
	if keys.pair != nil {
		config.GetCertificate = func(*tls.ClientHelloInfo) (*tls.Certificate, error) {
			return c.current.Load().pair, nil
		}
		config.GetClientCertificate = func(*tls.CertificateRequestInfo) (*tls.Certificate, error) {
			return c.current.Load().pair, nil
		}
	}
	return config
}

// WithTLS makes Dial insist on TLS, unless certificates is nil.
func WithTLS(certificates *Certificates) nats.Option {
	return func(options *nats.Options) error {
		if certificates != nil {
			options.Secure = true
			options.TLSConfig = certificates.Config()
			options.RootCAsCB = func() (*x509.CertPool, error) { return certificates.current.Load().roots, nil }
		}
		return nil
	}
}

// routeConfig returns the one configuration with which NATS both accepts and dials routes.
// Both ends must present a certificate from the latest authorities.
func (c *Certificates) routeConfig(peers []string) *tls.Config {
	config := c.Config()
	config.GetConfigForClient = func(*tls.ClientHelloInfo) (*tls.Config, error) {
		accepting := c.Config()
		accepting.ClientAuth = tls.RequireAndVerifyClientCert
		accepting.ClientCAs = accepting.RootCAs
		return accepting, nil
	}
	// crypto/tls has no callback for a dialler's roots, so verifyPeer takes the place of its check.
	config.InsecureSkipVerify = true
	config.VerifyConnection = func(state tls.ConnectionState) error { return c.verifyPeer(state, peers) }
	return config
}

func (c *Certificates) verifyPeer(state tls.ConnectionState, peers []string) error {
	leaf := state.PeerCertificates[0] // A handshake fails before this if the server shows none.
	options := x509.VerifyOptions{
		DNSName:       state.ServerName,
		Roots:         c.current.Load().roots,
		Intermediates: x509.NewCertPool(),
	}
	for _, intermediate := range state.PeerCertificates[1:] {
		options.Intermediates.AddCert(intermediate)
	}
	if _, err := leaf.Verify(options); err != nil {
		return err
	}
	// The state does not tell which IP address was dialled, so the certificate must name one of the storage nodes.
	namesPeer := func(peer string) bool { return leaf.VerifyHostname(hostOf(peer)) == nil }
	if state.ServerName == "" && !slices.ContainsFunc(peers, namesPeer) {
		return errors.New("the peer's certificate names no host in --peers")
	}
	return nil
}
