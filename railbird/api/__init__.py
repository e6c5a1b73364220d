"""What `import railbird` offers. Import these names from `railbird` itself."""
