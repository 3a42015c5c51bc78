"""The frosted crystal cave."""
