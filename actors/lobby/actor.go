// Package lobby is the actor that hands out seats and has battles started.
package lobby
