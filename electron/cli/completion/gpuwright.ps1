Register-ArgumentCompleter -Native -CommandName gpuwright -ScriptBlock {
  param($word, $command, $cursor)
  $typed = @($command.CommandElements | Select-Object -Skip 1 |
    Where-Object { $_.Extent.EndOffset -lt $cursor } | ForEach-Object { $_.Extent.Text })
  $flag = if ($word -match '^--[^=]+=') { $Matches[0] } else { '' }
  # Not as arguments: a .cmd launcher would evaluate them, and PowerShell 5 drops an empty one.
  $env:GPUWRIGHT_TYPED = ($typed + $word) -join "`n"
  try { $lines = gpuwright complete } finally { $env:GPUWRIGHT_TYPED = $null }
  $lines | Where-Object { $_ -notlike ':*' } | ForEach-Object { $flag + $_.Split("`t")[0] }
}
