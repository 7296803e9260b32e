# Installs GPUwright's command line for this user. Needs no administrator or Node.
#
#   powershell -ExecutionPolicy Bypass -File install.ps1 [ADDRESS|FOLDER]
#
# It is one block, so a download of this script that was cut off does nothing. The released script
# has its Chinese as \u escapes, since Windows PowerShell would read it in the wrong encoding.
& {
  param([string]$From)
  $ErrorActionPreference = 'Stop'
  $ProgressPreference = 'SilentlyContinue'
  $name, $sha256, $address = '@NAME@', '@SHA256@', '@ADDRESS@'
  $archive = "$name.zip"
  function Say($en, $zh) {
    $(if ($PSUICulture -like 'zh*') { [regex]::Unescape($zh) } else { $en }) -f $args
  }

  $From = @($From.Trim(), $address, $PSScriptRoot, '.') -ne '' -ne $null | Select-Object -First 1
  $From = $From -replace "[\\/]*($([regex]::Escape($archive)))?$"
  $store = Join-Path $env:LOCALAPPDATA 'Programs\gpuwright-cli'
  # Windows keeps WindowsApps on each user's Path, so Path is never rewritten.
  $command = Join-Path $env:LOCALAPPDATA 'Microsoft\WindowsApps\gpuwright.cmd'
  $previous = if ([IO.File]::Exists($command)) { [IO.File]::ReadAllText($command) } else { '' }
  if ($previous -and -not $previous.Contains('\Programs\gpuwright-cli\')) {
    throw (Say '{0} is another install. Remove it first.' '{0} 来自另一次安装。请先删除它。' $command)
  }

  $id = 'gpuwright.' + [guid]::NewGuid().ToString('N').Substring(0, 6)
  $new = [IO.Directory]::CreateDirectory((Join-Path $store $id)).FullName
  $zip = Join-Path $new $archive
  try {
    try {
      if ($From -match '^https?://') { (New-Object Net.WebClient).DownloadFile("$From/$archive", $zip) }
      else { [IO.File]::Copy((Convert-Path -LiteralPath "$From/$archive"), $zip) }
    } catch {
      throw (Say '{0} could not be fetched ({1}). Give a mirror or a folder that has it: install.ps1 ADDRESS' `
          '无法获取 {0}（{1}）。请指定存有该文件的镜像网址或文件夹：install.ps1 网址' $archive $_.Exception.GetBaseException().Message)
    }
    if ((Get-FileHash -Algorithm SHA256 -LiteralPath $zip).Hash -ne $sha256) {
      throw (Say '{0} is damaged: its SHA-256 is wrong. Nothing was installed. Try again, or another mirror.' `
          '{0} 已损坏：SHA-256 不符。未安装任何内容。请重试，或换一个镜像。' $archive)
    }
    Add-Type -AssemblyName System.IO.Compression.FileSystem
    [IO.Compression.ZipFile]::ExtractToDirectory($zip, $new)
    [IO.File]::Delete($zip)
    # cmd reads the file in the console's code page, so a variable stands for the user's name.
    $line = "@`"%LOCALAPPDATA%\Programs\gpuwright-cli\$id\$name\gpuwright.cmd`" %*`r`n"
    $null = [IO.Directory]::CreateDirectory((Split-Path $command))
    [IO.File]::WriteAllText("$command.new", $line)
    Move-Item -Force -LiteralPath "$command.new" -Destination $command
    $new = $null
  } finally {
    if ($new) { [IO.Directory]::Delete($new, $true) }
  }
  # The version before stays, since a command may still be running from it.
  Get-ChildItem -LiteralPath $store -Filter 'gpuwright.*' |
    Where-Object { $_.Name -ne $id -and -not $previous.Contains($_.Name) } |
    Remove-Item -Recurse -Force -ErrorAction SilentlyContinue
  Say 'Installed {0}. Start with: gpuwright install' '已安装 {0}。可以从这条命令开始：gpuwright install' $command
} @args
